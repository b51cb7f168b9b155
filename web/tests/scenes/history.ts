import type { Page } from 'playwright-core';
import { spin, submit } from '../support/classes';
import type { Scene } from '../support/scene';

const go = (page: Page, address: string) =>
  page.evaluate((hash) => (location.hash = hash), address);

async function drawSome(page: Page): Promise<void> {
  await spin(page);
  await go(page, '#/generator/teams');
  await submit(page);
  await go(page, '#/history');
  await page.locator('.history-list').waitFor();
}

export const scenes: Scene[] = [
  { name: 'history-results', address: '#/wheel', prepare: drawSome },
  {
    name: 'history-verify',
    address: '#/wheel',
    async prepare(page) {
      await drawSome(page);
      await page.locator('.history-list .button').first().click();
      await page.locator('.notice.success').waitFor();
    },
  },
  {
    name: 'history-witnessed-prepare',
    address: '#/history/witnessed',
    prepare: (page) => page.locator('.button.primary').waitFor(),
  },
  {
    name: 'history-witnessed-roll',
    address: '#/history/witnessed',
    async prepare(page) {
      await page.locator('.button.primary').click();
      await page.locator('.history-entropy input').fill('3 5 1 6');
    },
  },
];
