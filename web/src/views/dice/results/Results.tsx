import './results.css';

import { Download } from 'lucide-preact';
import { toDiagnostic } from '../../../core/error';
import { Swatch } from '../../../plots/Swatch';
import { Button, Card, Notice, Segmented, Select, Switch, toast } from '../../../ui';
import { classes } from '../../../ui/classes';
import { countOutcomes, formatFigure, MEASURES, type Output } from '../reply';
import type { Settings } from '../state';
import { t } from '../strings';
import { caveatsOf } from './caveats';
import { saveChart, saveOutcomes, saveSummary } from './exports';
import { Graph, tailNotes } from './Graph';
import { OutcomeTable } from './OutcomeTable';
import { Headline, Summary } from './Summary';
import type { ShownOutputs } from './useShown';

/** With more, the legend would push the graph off the screen. The summary has every mean. */
const MOST_MEANS_IN_LEGEND = 8;

interface Props {
  outputs: Output[];
  shown: ShownOutputs;
  settings: Settings;
  patch: (fields: Partial<Settings>) => void;
  /** The program has since changed into one that has no answer. */
  stale: boolean;
  onListAll: () => void;
}

function Switches({ shown: { page, visible, toggle } }: { shown: ShownOutputs }) {
  return (
    <div class="dice-legend" role="group" aria-label={t.shownOutputs()}>
      {page.map((output) => (
        <button
          key={output.colour}
          type="button"
          title={output.reading}
          aria-pressed={visible.includes(output)}
          onClick={() => toggle(output.colour)}
        >
          <Swatch colour={output.colour} />
          <bdi>{output.name}</bdi>
          {output.mean !== null && page.length <= MOST_MEANS_IN_LEGEND && (
            <span class="muted">{t.meanOf(formatFigure(output.mean))}</span>
          )}
        </button>
      ))}
    </div>
  );
}

function Pages({ shown: { pages, first, turnTo } }: { shown: ShownOutputs }) {
  const total = pages.at(-1)?.end ?? 0;
  const options = pages.map((page) => ({
    value: page.first,
    label: t.page(page.first + 1, page.end, total),
  }));
  if (pages.length < 2) return null;
  return (
    <Select label={t.shownOutputs()} hideLabel value={first} options={options} onChange={turnTo} />
  );
}

function Lone({ output }: { output: Output }) {
  return (
    <>
      <div class="wrap">
        <h2>
          <bdi>{output.name}</bdi>
        </h2>
        {output.reading && <p class="muted small">{output.reading}</p>}
      </div>
      <Headline output={output} />
    </>
  );
}

export function Results({ outputs, shown, settings, patch, stale, onListAll }: Props) {
  const { page, visible } = shown;
  const listed = outputs.every(({ outcomes }) => outcomes);
  const measure = settings.view === 'summary' || !listed ? undefined : settings.view;
  const [lone] = outputs.length === 1 ? outputs : [];
  const notes = [...caveatsOf(page), ...(measure ? tailNotes(visible) : [])];
  const saveCsv = () =>
    measure ? saveOutcomes(outputs, measure, settings.fractions) : saveSummary(outputs);
  const saveSvg = () =>
    saveChart(visible, measure ?? 'normal').catch((error: unknown) =>
      toast(toDiagnostic(error).message),
    );
  const fractions = (
    <Switch
      label={t.fractions()}
      value={settings.fractions}
      onChange={(on) => patch({ fractions: on })}
    />
  );

  return (
    <div class={classes('stack dice-results', stale && 'stale')}>
      <Card>
        <div class="row spread dice-toolbar">
          <Segmented
            class="dice-views"
            label={t.view()}
            hideLabel
            value={settings.view}
            options={[...MEASURES, 'summary' as const].map((value) => ({
              value,
              label: t[value](),
            }))}
            onChange={(view) => patch({ view })}
          />
          <div class="row no-print dice-exports">
            <Button variant="quiet" icon={Download} onClick={saveCsv}>
              {t.csv()}
            </Button>
            <Button
              variant="quiet"
              icon={Download}
              disabled={!measure}
              onClick={() => void saveSvg()}
            >
              {t.svg()}
            </Button>
          </div>
        </div>
        <Pages shown={shown} />
        {measure && (lone ? <Lone output={lone} /> : <Switches shown={shown} />)}
        {measure ? <Graph outputs={visible} measure={measure} /> : <Summary outputs={page} />}
        {!listed && (
          <Notice actions={<Button onClick={onListAll}>{t.listAll()}</Button>}>
            {t.unlisted(countOutcomes(outputs))}
          </Notice>
        )}
        {notes.length > 0 && <p class="muted small wrap">{notes.join(' ')}</p>}
      </Card>
      {measure && visible.some(({ mean }) => mean !== null) && (
        <Card title={t.table()} actions={fractions}>
          <OutcomeTable outputs={visible} measure={measure} />
        </Card>
      )}
    </div>
  );
}
