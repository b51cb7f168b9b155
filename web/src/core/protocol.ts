/** The worker is sent the compiled module once, then one request at a time as JSON text. */
export type ToWorker = WebAssembly.Module | string;

export type FromWorker =
  | { kind: 'progress'; done: number }
  | { kind: 'reply'; json: string; heapBytes: number }
  | { kind: 'crash'; reason: string };
