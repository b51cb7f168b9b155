import assert from 'node:assert/strict';
import type { Page } from 'playwright-core';
import { button, downloaded, mainPathTest, pageTest, sharedLink } from './support/harness';

const chanceIs = (page: Page, text: string) =>
  page.locator('.stat.large', { hasText: text }).waitFor();
const field = (page: Page, name: string) => page.getByRole('spinbutton', { name, exact: true });

mainPathTest(
  'a pool check gives its chance, a table round it and a CSV',
  '#/checks',
  async (page) => {
    await chanceIs(page, '40.74%11/27');
    await page.getByText('11 dice', { exact: true }).waitFor();
    await field(page, 'Dice').fill('7');
    await field(page, 'Successes needed').fill('3');
    await page.getByRole('radio', { name: 'd10' }).check();
    await page.getByRole('radio', { name: 'Succeed from 8' }).check();
    await chanceIs(page, '705861/2000000');
    await page.locator('#announcer', { hasText: '35.29%' }).waitFor();
    await page.locator('td[aria-current=true]', { hasText: '35.29%' }).waitFor();

    const { text } = await downloaded(button(page, 'CSV'));
    const rows = text.split('\r\n').map((line) => line.split(','));
    assert.deepEqual(
      [rows[0]?.[3], rows[7]?.[0], rows[7]?.[3]],
      ['Successes needed 3', '7', '0.3529305'],
    );
  },
);

pageTest('a sum check names the roll, or says that none is needed', '#/checks', async (page) => {
  await page.getByRole('radio', { name: 'Skill + die' }).check();
  await page.getByText('You need to roll 4 or more.').waitFor();
  await field(page, 'Skill').fill('-2');
  await page.getByText('No roll is needed: this cannot pass.').waitFor();
});

pageTest(
  'a cell of the table becomes the check, and a reload keeps it',
  '#/checks',
  async (page) => {
    await page.getByRole('cell', { name: '25.93%' }).click();
    await chanceIs(page, '7/27');
    await page.reload();
    await chanceIs(page, '7/27');
  },
);

pageTest('a smaller die pulls the threshold onto its faces', '#/checks', async (page) => {
  await page.getByRole('radio', { name: 'd4' }).check();
  await chanceIs(page, '67/256');
});

pageTest('a link carries a check without replacing the saved one', '#/checks', async (page) => {
  await field(page, 'Dice').fill('3');
  const link = await sharedLink(page);
  await field(page, 'Dice').fill('2');
  await page.goto(link);
  await chanceIs(page, '7/27');
  await page.goBack();
  await chanceIs(page, '1/9');
});

pageTest(
  'a Russian CSV has decimal commas between semicolons',
  '#/checks',
  async (page) => {
    const { text } = await downloaded(button(page, 'CSV'));
    assert.match(text, /^2;0,5555\d+;0,1111\d+;0;/m);
  },
  { language: 'ru' },
);
