// Answers JSON requests, one a line, with the built page in Chromium. bench/wasm.py uses it.

import { createInterface } from 'node:readline';
import { closeBrowser, visit } from '../tests/support/browser';
import { respondInPage } from '../tests/support/harness';

try {
  await visit('#/history', { protocol: 'file' }, async (page) => {
    for await (const line of createInterface({ input: process.stdin })) {
      const reply = await respondInPage(page, JSON.parse(line) as object);
      console.log(reply.trim());
    }
  });
} finally {
  await closeBrowser();
}
