import { build, type Plugin } from 'esbuild';
import { resolve } from 'node:path';
import { WASM, WEB } from './paths';

export interface Bundle {
  script: string;
  style: string;
  /** The files that went into the bundle or its workers, relative to web/. */
  inputs: string[];
}

export async function bundle(entry: string): Promise<Bundle> {
  const inputs: string[] = [];

  const workers: Plugin = {
    name: 'workers as text',
    setup(hooks) {
      hooks.onResolve({ filter: /\?worker$/ }, ({ path, resolveDir }) => ({
        path: resolve(resolveDir, path.replace('?worker', '.ts')),
        namespace: 'worker',
      }));
      hooks.onLoad({ filter: /./, namespace: 'worker' }, async ({ path }) => {
        const worker = await bundle(path);
        inputs.push(...worker.inputs);
        return { contents: worker.script, loader: 'text' };
      });
    },
  };

  const { outputFiles, metafile } = await build({
    absWorkingDir: WEB,
    entryPoints: [entry],
    outdir: 'unwritten',
    write: false,
    bundle: true,
    minify: true,
    metafile: true,
    format: 'iife',
    charset: 'utf8',
    legalComments: 'none', // The page carries the licences in full.
    target: ['chrome111', 'firefox121', 'safari16.4'],
    alias: { 'sortes-wasm': resolve(WASM, 'sortes.js') },
    loader: { '.woff2': 'dataurl', '.svg': 'dataurl', '.dice': 'text' },
    plugins: [workers],
  });

  inputs.push(...Object.keys(metafile.inputs));
  const text = (ending: string) =>
    outputFiles.find(({ path }) => path.endsWith(ending))?.text ?? '';
  return { script: text('.js'), style: text('.css'), inputs };
}
