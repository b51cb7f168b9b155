const urls = new Map<string, string>();

/** Starts a worker from the text that `import source from './file?worker'` gives. */
export function startWorker(source: string): Worker {
  const url =
    urls.get(source) ?? URL.createObjectURL(new Blob([source], { type: 'text/javascript' }));
  urls.set(source, url);
  return new Worker(url);
}
