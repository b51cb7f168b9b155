/** The `error` of a reply, or one of its warnings. Its text is already in the page's language. */
export interface Diagnostic {
  code: string;
  message: string;
  hint?: string;
  line?: number;
  column?: number;
  length?: number;
  trace?: { function: string; line: number; column: number }[];
}

/** A request that the core refused or could not finish. */
export class CoreError extends Error {
  constructor(readonly diagnostic: Diagnostic) {
    super(diagnostic.message);
  }
}

/** Anything thrown, in the form that `<Problem>` shows. */
export function toDiagnostic(error: unknown): Diagnostic {
  if (error instanceof CoreError) return error.diagnostic;
  return { code: 'page', message: error instanceof Error ? error.message : String(error) };
}
