import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { PAGE } from './paths';

/** Serves the built page, and nothing else, to this machine only. Port 0 takes any free one. */
export async function servePage(port: number): Promise<{ server: Server; url: string }> {
  const server = createServer((request, response) => {
    if (!/^\/(index\.html)?(\?|$)/.test(request.url ?? '')) {
      response.writeHead(404).end();
      return;
    }
    readFile(PAGE).then(
      (page) => response.writeHead(200, { 'Content-Type': 'text/html; charset=utf-8' }).end(page),
      () => response.writeHead(404).end(),
    );
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return { server, url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/` };
}
