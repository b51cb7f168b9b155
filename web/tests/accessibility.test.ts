import axe from 'axe-core';
import assert from 'node:assert/strict';
import type { Page } from 'playwright-core';
import { pageTest } from './support/harness';
import { allScenes } from './support/scene';

async function seriousViolations(page: Page): Promise<string[]> {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() =>
    (window as unknown as { axe: typeof axe }).axe.run({
      resultTypes: ['violations'],
      preload: false,
    }),
  );
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
}

// Between them, these two cover each language, theme and layout.
const SETUPS = [
  { language: 'en', theme: 'light', size: 'laptop' },
  { language: 'ru', theme: 'dark', size: 'phone' },
] as const;

for (const scene of await allScenes()) {
  for (const setup of SETUPS) {
    const name = `${scene.name} passes axe-core and fits the screen (${Object.values(setup).join(', ')})`;
    const audit = async (page: Page) => {
      await scene.prepare(page);
      assert.deepEqual(await seriousViolations(page), []);
      const overflow = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
      assert.ok(overflow <= 0, `the page is ${overflow} px too wide`);
    };
    pageTest(name, scene.address, audit, setup);
  }
}
