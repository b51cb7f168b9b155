import { signal } from '@preact/signals';
import { locator, persons, type SchoolClass } from '../../classes/model';
import { results, type Entry } from '../../draws/history';
import { kindOf } from '../../draws/receipt';

/** The seeds of the earlier teams that are not to be repeated, for each class. For this visit only. */
export const avoided = signal<Record<string, string[] | undefined>>({});

export function earlierTeams(): Entry[] {
  return results.value.filter(({ receipt }) => kindOf(receipt) === 'teams');
}

export function balanceValues({ balance, levels, columns }: SchoolClass) {
  if (balance === 'none') return undefined;
  return balance === 'levels' ? levels : columns[balance]?.values;
}

/** The fields of a `teams` request. A pair with someone who has left the list no longer applies. */
export function conditionFields(group: SchoolClass) {
  const locate = locator(group.names);
  const applying = (groups: string[][]) => groups.map(locate).filter((found) => found.length > 1);
  const values = balanceValues(group);
  const valueOf = new Map(values);
  const seeds = avoided.value[group.id] ?? [];
  return {
    apart: applying(group.apart),
    together: applying(group.together),
    balance: values && persons(group.names).map((person) => valueOf.get(person) ?? ''),
    avoid: earlierTeams().flatMap(({ receipt }) => (seeds.includes(receipt.seed) ? receipt : [])),
  };
}

export function conditionCount(group: SchoolClass): number {
  const { apart, together, balance, avoid } = conditionFields(group);
  return apart.length + together.length + avoid.length + (balance ? 1 : 0);
}
