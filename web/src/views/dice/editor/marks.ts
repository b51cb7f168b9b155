import type { Diagnostic as Mark } from '@codemirror/lint';
import type { Text } from '@codemirror/state';
import type { Diagnostic } from '../../../core/error';

/** The core counts code points, and the editor counts UTF-16 units. */
const unitsIn = (text: string, codePoints: number) =>
  Array.from(text).slice(0, codePoints).join('').length;

/** Where one of the core's errors or warnings lies in the document, if it has a place there. */
export function rangeOf({ line, column = 1, length = 1 }: Diagnostic, doc: Text) {
  if (line === undefined || line > doc.lines) return undefined;
  const { from, text } = doc.line(line);
  return {
    from: from + unitsIn(text, column - 1),
    to: from + unitsIn(text, column - 1 + Math.max(length, 1)),
  };
}

export function marksOf(problems: Diagnostic[], severity: Mark['severity'], doc: Text): Mark[] {
  return problems.flatMap((problem) => {
    const range = rangeOf(problem, doc);
    const message = [problem.message, problem.hint].filter(Boolean).join('\n');
    return range ? [{ ...range, severity, message }] : [];
  });
}
