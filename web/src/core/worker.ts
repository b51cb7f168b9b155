// Runs the C++ core off the main thread.

import load, { type Core } from 'sortes-wasm';
import type { FromWorker, ToWorker } from './protocol';

let loading: Promise<Core>;

function send(message: FromWorker): void {
  postMessage(message);
}

function start(module: WebAssembly.Module): Promise<Core> {
  return new Promise((resolve, reject) => {
    load({
      instantiateWasm(imports, receive) {
        WebAssembly.instantiate(module, imports).then(receive, reject);
        return {};
      },
      onProgress: (done) => send({ kind: 'progress', done }),
    }).then(resolve, reject);
  });
}

function respond(core: Core, request: string): string {
  const bytes = new TextEncoder().encode(request);
  // Each call may grow the memory and so replace HEAPU8: read it only afterwards. Addresses past
  // 2 GiB arrive negative.
  const requestAt = core._sortes_request_buffer(bytes.length) >>> 0;
  core.HEAPU8.set(bytes, requestAt);
  const replyAt = core._sortes_respond() >>> 0;
  const replyEnd = replyAt + core._sortes_reply_size();
  return new TextDecoder().decode(core.HEAPU8.subarray(replyAt, replyEnd));
}

onmessage = async ({ data }: MessageEvent<ToWorker>) => {
  if (typeof data !== 'string') {
    loading = start(data);
    return;
  }
  try {
    const core = await loading;
    send({ kind: 'reply', json: respond(core, data), heapBytes: core.HEAPU8.length });
  } catch (error) {
    send({ kind: 'crash', reason: String(error) });
  }
};
