// Runs the test files in one process, so that they share one browser.
//   tsx tests/all.ts [PREFIX...]

import { readdirSync } from 'node:fs';
import { after, describe } from 'node:test';
import { closeBrowser } from './support/browser';

const prefixes = process.argv.slice(2);
const files = readdirSync(new URL('.', import.meta.url))
  .filter((file) => file.endsWith('.test.ts'))
  .filter((file) => prefixes.length === 0 || prefixes.some((prefix) => file.startsWith(prefix)));

// Two at once: a test spends about half its time waiting for the browser.
void describe('the page', { concurrency: 2 }, async () => {
  after(closeBrowser);
  for (const file of files) await import(`./${file}`);
});
