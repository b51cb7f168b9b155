// Steps that the tests of the wheel, the generator and History share. None goes by wording.

import assert from 'node:assert/strict';
import type { Locator, Page } from 'playwright-core';
import { eventually } from './harness';

export const pupils = (count: number) => Array.from({ length: count }, (_, i) => `Pupil ${i + 1}`);

export const namesBox = (page: Page): Locator => page.locator('.class-names textarea');

export const slices = (page: Page) => page.locator('.wheel-slice title').allTextContents();

export function expectSlices(page: Page, names: string[]): Promise<void> {
  return eventually(async () => assert.deepEqual(await slices(page), names));
}

/** Enters text as a paste does. Playwright's `fill` takes seconds over thousands of lines. */
export function paste(box: Locator, text: string): Promise<void> {
  return box.evaluate((element: HTMLTextAreaElement, value) => {
    element.value = value;
    element.dispatchEvent(new Event('input', { bubbles: true }));
  }, text);
}

export async function enterNames(page: Page, names: string[]): Promise<void> {
  await paste(namesBox(page), names.join('\n'));
  await page.locator('.class-actions button:enabled').nth(1).waitFor(); // Share, once they are read.
}

/** Does something that draws, and gives what screen readers are then told. */
export async function announced(page: Page, act: () => Promise<unknown>): Promise<string> {
  await page.locator('#announcer p').evaluate((old) => old.setAttribute('data-old', ''));
  await act();
  return (await page.locator('#announcer p:not([data-old])').textContent()) ?? '';
}

/** Spins, waits for the wheel to stop, and gives the name on the winner's card. */
export async function spin(page: Page, act = () => page.locator('.wheel-hub').click()) {
  const said = await announced(page, act);
  const winner = (await page.locator('.winner-name').textContent()) ?? '';
  assert.ok(said.includes(` ${winner}.`), `"${said}" should announce ${winner}`);
  return winner;
}

/** Asks the browser which slice it has painted at the pointer's tip. */
export function sliceAtPointer(page: Page): Promise<string | undefined> {
  return page.locator('.wheel-pointer').evaluate((pointer) => {
    const { left, top, height } = pointer.getBoundingClientRect();
    const tip = new DOMPoint(left, top + height / 2);
    const hit = [...document.querySelectorAll<SVGPathElement>('.wheel-slice path')].filter((path) =>
      path.isPointInFill(tip.matrixTransform(path.getScreenCTM()?.inverse())),
    );
    return hit.map((path) => path.parentElement?.querySelector('title')?.textContent).join(' and ');
  });
}

export const submit = (page: Page) => announced(page, () => page.locator('[type=submit]').click());

export async function teams(page: Page): Promise<string[][]> {
  const cards = await page.locator('.team').all();
  return Promise.all(cards.map((card) => card.locator('li').allTextContents()));
}

/** Drops a file on the view, as from a file manager. */
export async function dropFile(page: Page, name: string, content: Uint8Array | string) {
  const dataTransfer = await page.evaluateHandle(
    ([fileName, base64]) => {
      const transfer = new DataTransfer();
      const bytes = Uint8Array.from(atob(base64), (char) => char.charCodeAt(0));
      transfer.items.add(new File([bytes], fileName));
      return transfer;
    },
    [name, Buffer.from(content).toString('base64')] as const,
  );
  await page.locator('.drop-zone').dispatchEvent('drop', { dataTransfer });
}
