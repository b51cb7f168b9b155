// Writes the page as one file, from the TypeScript and an existing WebAssembly build.

import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, relative, resolve } from 'node:path';
import { deflateSync, gzipSync } from 'node:zlib';
import { bundle } from './bundle';
import { licences } from './licences';
import { PAGE, ROOT, WASM, WEB } from './paths';

/** Nothing may be fetched, and no script may run but the page's own. */
function policy(script: string): string {
  return [
    "default-src 'none'",
    `script-src 'sha256-${createHash('sha256').update(script).digest('base64')}' 'wasm-unsafe-eval'`,
    'worker-src blob:',
    "style-src 'unsafe-inline'", // CodeMirror writes its own style element.
    'img-src data: blob:',
    'font-src data:',
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');
}

/** Compressed first, because base64 of raw bytes gzips badly. */
function embed(name: string, content: Buffer | string): string {
  const data = deflateSync(content, { level: 9 }).toString('base64');
  return `<script type="application/octet-stream" id="embedded-${name}">${data}</script>`;
}

const { script, style, inputs } = await bundle('src/main.tsx');
const parts: Record<string, string> = {
  policy: policy(script),
  icon: `data:image/svg+xml;base64,${readFileSync(resolve(WEB, 'src/logo.svg'), 'base64')}`,
  style: `<style>${style}</style>`,
  data:
    embed('core', readFileSync(resolve(WASM, 'sortes.wasm'))) + embed('licences', licences(inputs)),
  script: `<script>${script}</script>`,
};
const template = readFileSync(resolve(WEB, 'src/index.html'), 'utf8');
const page = template.replace(/\{\{(\w+)\}\}/g, (whole, name: string) => parts[name] ?? whole);

mkdirSync(dirname(PAGE), { recursive: true });
writeFileSync(PAGE, page);
console.error(`${relative(ROOT, PAGE)}: ${Math.round(gzipSync(page).length / 1000)} kB gzipped`);
