// What scripts/build.ts supplies to the bundle.

declare module '*.css';

declare module '*.svg' {
  const dataUrl: string;
  export default dataUrl;
}

/** Dice programs, such as those in examples/, as text. */
declare module '*.dice' {
  const text: string;
  export default text;
}

/** Emscripten's loader for apps/wasm. */
declare module 'sortes-wasm' {
  export interface Hooks {
    instantiateWasm(
      imports: WebAssembly.Imports,
      receive: (instance: WebAssembly.Instance) => void,
    ): object;
    onProgress(done: number): void;
  }
  export interface Core {
    HEAPU8: Uint8Array;
    _sortes_request_buffer(size: number): number;
    _sortes_respond(): number;
    _sortes_reply_size(): number;
  }
  export default function load(hooks: Hooks): Promise<Core>;
}

/** A script bundled by itself, as text, for `startWorker`. */
declare module '*?worker' {
  const source: string;
  export default source;
}
