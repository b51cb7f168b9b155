import { ask } from '../../../core/client';
import { download } from '../../../platform/files';
import { decimalOf, downloadCsv, localDecimal } from '../../../plots/csv';
import { shareOf, type Measure, type Output, type Shown } from '../reply';
import { t } from '../strings';
import { caveatsOf } from './caveats';
import { seriesOf, tailNotes } from './Graph';

// The columns are those of `sortes odds --csv`.
const CSV_HEADINGS = { normal: 'probability', atLeast: 'at_least', atMost: 'at_most' };
const CSV_NAME = 'sortes-odds.csv';

export function saveOutcomes(outputs: Output[], measure: Measure, fractions: boolean): void {
  const rows = outputs.flatMap(({ name, outcomes = [] }) =>
    outcomes.map((outcome) => {
      const share = shareOf(outcome, measure);
      return [name, outcome.value, localDecimal(decimalOf(share)), share.fraction ?? ''];
    }),
  );
  const all = [['output', 'value', CSV_HEADINGS[measure], 'fraction'], ...rows];
  downloadCsv(CSV_NAME, fractions ? all : all.map((row) => row.slice(0, -1)));
}

export function saveSummary(outputs: Output[]): void {
  const figures = (one: Output) =>
    one.mean === null
      ? ['', '', '', '', '']
      : [one.mean, one.sd, one.median, one.min, one.max].map(localDecimal);
  downloadCsv(CSV_NAME, [
    ['output', 'mean', 'sd', 'median', 'min', 'max', 'exact'],
    ...outputs.map((output) => [output.name, ...figures(output), String(output.exact)]),
  ]);
}

export async function saveChart(outputs: Shown[], measure: Measure): Promise<void> {
  const series = outputs.map((output) => seriesOf(output, measure));
  const { svg } = await ask<{ svg: string }>({
    command: 'chart',
    series: series.map(({ name, x, y }) => ({ name, x, y })),
    x_label: t[`${measure}Axis`](),
    y_label: t.chance(),
    note: [...caveatsOf(outputs), ...tailNotes(outputs)].join('\n'),
  });
  download('sortes-odds.svg', svg, 'image/svg+xml');
}
