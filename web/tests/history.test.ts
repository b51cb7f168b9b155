import assert from 'node:assert/strict';
import type { Page } from 'playwright-core';
import { announced, enterNames, paste, pupils, spin, submit } from './support/classes';
import { button, downloaded, mainPathTest, pageTest, upload } from './support/harness';
import { sortes } from './support/native';

const DICE = [3, 5, 1, 6, 6, 2, 4, 1, 1, 5];

const receiptBox = (page: Page) => page.getByRole('textbox', { name: 'Receipt' });

async function verifiesNatively(receipt: string): Promise<void> {
  const { status, output } = await sortes(['verify', '-', '--json'], receipt);
  assert.equal(status, 0, output);
}

mainPathTest("the page's receipts verify here and on the command line", '#/wheel', async (page) => {
  await enterNames(page, ['Ada', 'Фёдор', 'ليلى', 'Ada', 'Cleo']);
  const winner = await spin(page);
  await page.getByRole('link', { name: 'Generator' }).click();
  await submit(page);
  await page.getByRole('link', { name: 'Teams' }).click();
  await page.getByLabel('Number of teams').waitFor();
  await submit(page);

  await page.getByRole('link', { name: 'History' }).click();
  await page.getByRole('heading', { name: '3 results' }).waitFor();
  for (const control of await button(page, 'Receipt').all()) {
    await verifiesNatively((await downloaded(control)).text);
  }
  await button(page, 'Verify').last().click();
  await page.getByText('The receipt is valid.').waitFor();
  assert.equal(await page.locator('.outcome').innerText(), winner);
});

pageTest(
  "the command line's receipts verify, and altered ones do not",
  '#/history/verify',
  async (page) => {
    const draws = [
      ['pick', '-', '-n', '3'],
      ['shuffle', '-'],
      ['teams', '-', '--count', '3', '--apart', 'Pupil 1', 'Pupil 2'],
      ['number', '1', '9223372036854775807', '-n', '4'],
      ['roll', '4d6kh3', '-n', '6'],
    ];
    for (const draw of draws) {
      const { output } = await sortes(
        [...draw, '--json'],
        draw[1] === '-' ? pupils(12).join('\n') : '',
      );
      // As PowerShell saves a program's output.
      await upload(
        button(page, 'Open a receipt'),
        'r.json',
        Buffer.from(`\uFEFF${output}`, 'utf16le'),
      );
      await page.getByText('The receipt is valid.').waitFor();

      const receipt = JSON.parse(output) as { result: unknown[] };
      await paste(
        receiptBox(page),
        JSON.stringify({ ...receipt, result: receipt.result.slice(1) }),
      );
      await page.getByText('The receipt is not valid.').waitFor();
    }
    await receiptBox(page).fill('not a receipt');
    await page.getByRole('alert').filter({ hasNotText: 'The receipt is not valid.' }).waitFor();
  },
);

pageTest('History keeps the last 20 results, and can be cleared', '#/generator', async (page) => {
  const drawn: string[] = [];
  const draw = () => button(page, 'Draw').dispatchEvent('click');
  for (let turn = 0; turn < 21; turn++) drawn.unshift(await announced(page, draw));
  await page.getByRole('link', { name: 'History' }).click();
  await page.locator('.history-list').waitFor();
  assert.deepEqual(await page.locator('.history-result').allTextContents(), drawn.slice(0, 20));
  await button(page, 'Clear').click();
  await page.reload();
  await page.getByText('the result will appear here').waitFor();
});

mainPathTest('a witnessed draw', '#/history/witnessed', async (page) => {
  await enterNames(page, pupils(20));
  await button(page, 'Lock the list and rules').click();
  const fingerprint = (await page.locator('.history-fingerprint').textContent()) ?? '';
  assert.match(fingerprint, /^([0-9a-f]{4} ){16}$/);
  const commitment = (await downloaded(button(page, 'List and rules'))).text;

  await page.reload();
  for (const face of DICE.slice(0, -1)) await button(page, String(face)).click();
  await button(page, 'Show the result').click();
  await page.getByRole('alert').waitFor();
  await button(page, String(DICE.at(-1))).click();
  const winner = await submit(page);

  const { output } = await sortes(
    ['reveal', '-', '--entropy', DICE.join(' '), '--json'],
    commitment,
  );
  assert.deepEqual((JSON.parse(output) as { result: unknown }).result, [winner]);
  await verifiesNatively((await downloaded(button(page, 'Receipt'))).text);

  await button(page, 'Verify').click();
  await page.getByLabel('Announced fingerprint').fill('0'.repeat(64));
  await page.getByText('The receipt is not valid.').waitFor();
  await page.getByLabel('Announced fingerprint').fill(fingerprint);
  await page.getByText('The receipt is valid.').waitFor();
});
