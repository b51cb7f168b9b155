// A draw's result in words.

import { language } from '../i18n/language';
import { kindOf } from './receipt';
import { t } from './strings';

/** The part of a receipt, or of the reply to `verify`, that says what was drawn. */
export interface Result {
  method: string;
  result: unknown;
}

export function kindName(draw: { method: string }): string {
  const names = new Map([
    ['pick', t.pick],
    ['round', t.pick],
    ['shuffle', t.shuffle],
    ['teams', t.teams],
    ['number', t.number],
    ['roll', t.roll],
  ]);
  return names.get(kindOf(draw))?.() ?? draw.method;
}

const texts = (value: unknown) => (Array.isArray(value) ? value.map(String) : []);

export function itemsOf({ result }: Result): string[] {
  return texts(result);
}

/** Members are in alphabetical order, because the order of dealing could give away their levels. */
export function teamsOf({ result }: Result): string[][] | undefined {
  if (!Array.isArray(result) || !Array.isArray(result[0])) return undefined;
  const collator = new Intl.Collator(language.value, { numeric: true });
  return result.map((team) => texts(team).sort((a, b) => collator.compare(a, b)));
}

/** One line for each team or item, as it is copied and read aloud. */
export function resultLines(draw: Result): string[] {
  const teams = teamsOf(draw);
  if (teams) return teams.map((team, index) => `${t.team(index + 1)}: ${team.join(', ')}`);
  const items = itemsOf(draw);
  if (kindOf(draw) === 'number' || kindOf(draw) === 'roll') return items;
  // The number also keeps a name such as "=1+1" from becoming a formula in a spreadsheet.
  return items.map((item, index) => `${index + 1}. ${item}`);
}

/** Enough of the result for a list of results, or for a screen reader to say at once. */
export function resultSummary(draw: Result, most = 40): string {
  const teams = teamsOf(draw);
  const parts = teams ? resultLines(draw) : itemsOf(draw);
  return parts.slice(0, most).join(teams ? '; ' : ', ') + (parts.length > most ? '…' : '');
}
