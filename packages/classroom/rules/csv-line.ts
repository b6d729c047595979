import Papa from 'papaparse';
import { SEPARATORS, type Separator } from './results.ts';

/** Without it, Excel reads the file in the computer's old code page and garbles accents. */
export const BYTE_ORDER_MARK = '\ufeff';
/**
 * Excel runs what starts with a sign, quoted or not, and makes numbers and dates of 007 and 1/2.
 * A date such as 2026-03-06 is left to become one.
 */
const NOT_LEFT_AS_TEXT = /^(?!\d{4}-\d\d-\d\d$)[\s=+\-@＝＋－＠\d]/;

export function csvLine(cells: (string | number)[], separator: Separator): string {
  const line = Papa.unparse([cells], {
    delimiter: SEPARATORS[separator],
    quotes: (cell) => typeof cell === 'string',
    escapeFormulae: NOT_LEFT_AS_TEXT,
  });
  return `${line}\r\n`;
}
