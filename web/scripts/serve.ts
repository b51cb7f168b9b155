import { parseArgs } from 'node:util';
import { servePage } from './server';

/** Fixed, because a browser keeps saved classes for each address, port included. */
const DEFAULT_PORT = '8357';

const { port = DEFAULT_PORT } = parseArgs({ options: { port: { type: 'string' } } }).values;
try {
  const { url } = await servePage(Number(port));
  console.log(`Open ${url} (Ctrl+C stops the server)`);
} catch (error) {
  console.error(`Cannot serve on port ${port}; choose another with --port.\n${String(error)}`);
  process.exitCode = 2;
}
