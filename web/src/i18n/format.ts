import { language } from './language';

const formats = new Map<string, Intl.NumberFormat>();

/** A number in the page's language. Formats are kept, because making one is slow. */
export function formatNumber(value: number | bigint, options?: Intl.NumberFormatOptions): string {
  const key = language.value + JSON.stringify(options);
  const format = formats.get(key) ?? new Intl.NumberFormat(language.value, options);
  formats.set(key, format);
  return format.format(value);
}

/** A probability as a percentage. Only certainty reads 100%, and only impossibility 0%. */
export function formatPercent(p: number, decimals = 2): string {
  const step = 10 ** -(decimals + 2);
  const show = (value: number) =>
    formatNumber(value, {
      style: 'percent',
      minimumFractionDigits: decimals,
      maximumFractionDigits: decimals,
    });
  if (p === 0 || p === 1) return formatNumber(p, { style: 'percent' });
  if (p < step / 2) return `<${show(step)}`;
  return p >= 1 - step / 2 ? `>${show(1 - step)}` : show(p);
}

/** The `percent` of one of the core's chances, with the language's decimal sign. */
export function formatChance({ percent }: { percent: string }): string {
  return language.value === 'ru' ? percent.replace('.', ',').replace('%', '\u00A0%') : percent;
}

export function formatTime(epochMs: number): string {
  return new Date(epochMs).toLocaleString(language.value, {
    dateStyle: 'medium',
    timeStyle: 'short',
  });
}
