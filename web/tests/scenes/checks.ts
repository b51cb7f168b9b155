import type { Scene } from '../support/scene';

export const scenes: Scene[] = [
  {
    name: 'checks-pool',
    address: '#/checks',
    async prepare(page) {
      for (const part of ['canvas', 'table', 'output']) await page.locator(part).waitFor();
    },
  },
  {
    name: 'checks-sum',
    address: '#/checks',
    async prepare(page) {
      await page.getByRole('radio').nth(1).check();
      await page.locator('td[aria-current=true][title="1/2"]').waitFor();
      await page.locator('canvas').waitFor({ state: 'detached' });
    },
  },
];
