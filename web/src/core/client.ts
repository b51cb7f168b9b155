import { language } from '../i18n/language';
import { CoreError, type Diagnostic } from './error';
import { run, type RunOptions } from './pool';

export { run as askText };

/** A request, as documented in docs/api/. */
export interface Request {
  command: string;
  [field: string]: unknown;
}

export interface Chance {
  p: number;
  fraction: string;
  percent: string;
}

/** Asks the core, in the page's language. Throws `CoreError` if the reply is an error. */
export async function ask<Reply>(request: Request, options?: RunOptions): Promise<Reply> {
  const json = await run(JSON.stringify({ language: language.peek(), ...request }), options);
  const reply = JSON.parse(json) as Reply & { error?: Diagnostic };
  if (reply.error) throw new CoreError(reply.error);
  return reply;
}
