import type { Scene } from '../support/scene';

export const scenes: Scene[] = [
  {
    name: 'lockers-odds',
    address: '#/lockers',
    prepare: (page) => page.locator('canvas').nth(1).waitFor(),
  },
  {
    name: 'lockers-game',
    address: '#/lockers/game',
    async prepare(page) {
      const jumps = page.locator('.lockers-jumps button');
      for (const jump of [2, 2, 2, 0]) await jumps.nth(jump).click();
    },
  },
  {
    name: 'lockers-simulation',
    address: '#/lockers/simulation',
    async prepare(page) {
      await page.getByRole('combobox').selectOption('10000');
      await page.locator('.button.primary').click();
      await page.locator('#announcer', { hasText: /10\D000/ }).waitFor();
    },
  },
  {
    name: 'lockers-proof',
    address: '#/lockers/proof',
    async prepare(page) {
      await page.locator('.button.primary').click();
      await page.locator('.lockers-evidence').first().waitFor();
    },
  },
  {
    name: 'lockers-strategy',
    address: '#/lockers/strategy',
    async prepare(page) {
      await page.getByRole('spinbutton').nth(3).fill('3');
      await page.locator('.button.primary').click();
      await page.locator('.stat.large', { hasText: /54.17/ }).waitFor();
    },
  },
];
