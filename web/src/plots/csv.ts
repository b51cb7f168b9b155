import Papa from 'papaparse';
import { language } from '../i18n/language';
import { download } from '../platform/files';

/** Starts as a formula does, and is not simply a negative number. */
const FORMULA = /^\s*(?!-\d+(?:[.,]\d+)?(?:e[+-]?\d+)?$)[=+\-@]/;

/** A number from 0 to 1 for a spreadsheet. One too small for a double keeps three digits. */
export function decimalOf({ p, percent }: { p: number; percent: string }): string {
  const [, digits, exponent] = /^([\d.]+)e(-\d+)%$/.exec(percent) ?? [];
  return p < 1e-307 && digits ? `${digits}e${Number(exponent) - 2}` : String(p);
}

/** Russian spreadsheets expect a decimal comma, and so semicolons between cells. */
export function localDecimal(number: string | number): string {
  return language.value === 'ru' ? String(number).replace('.', ',') : String(number);
}

export function downloadCsv(fileName: string, rows: (string | number)[][]): void {
  const delimiter = language.value === 'ru' ? ';' : ',';
  const text = Papa.unparse(rows, { delimiter, escapeFormulae: FORMULA });
  download(fileName, `${text}\r\n`, 'text/csv');
}
