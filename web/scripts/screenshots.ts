// Photographs the scenes of tests/scenes/ into build/screenshots/.
//   npm run screenshots -- [SCENE...] [--size phone,projector] [--language en,ru] [--theme light,dark]

import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { closeBrowser, visit, type Setup } from '../tests/support/browser';
import { allScenes } from '../tests/support/scene';
import { ROOT } from './paths';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { size: { type: 'string' }, language: { type: 'string' }, theme: { type: 'string' } },
});
const { size: sizes = 'phone,projector', language: languages = 'en,ru' } = values;
const { theme: themes = 'light,dark' } = values;

const wanted = (name: string) =>
  positionals.length === 0 || positionals.some((prefix) => name.startsWith(prefix));

try {
  for (const scene of (await allScenes()).filter(({ name }) => wanted(name))) {
    for (const language of languages.split(',') as Setup['language'][]) {
      for (const size of sizes.split(',') as Setup['size'][]) {
        await visit(scene.address, { language, size }, async (page) => {
          await scene.prepare(page);
          for (const theme of themes.split(',') as ('light' | 'dark')[]) {
            await page.emulateMedia({ colorScheme: theme });
            await page.locator(`html[data-theme=${theme}]`).waitFor();
            const name = [scene.name, size, language, theme].join('-');
            const path = resolve(ROOT, `build/screenshots/${name}.png`);
            await page.screenshot({ path, fullPage: true });
            console.log(path);
          }
        });
      }
    }
  }
} finally {
  await closeBrowser();
}
