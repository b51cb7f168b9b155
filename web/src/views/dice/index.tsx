import './dice.css';

import { BookOpen, Dices, Library } from 'lucide-preact';
import { useState } from 'preact/hooks';
import type { Diagnostic } from '../../core/error';
import { ShareButton } from '../../share/ShareButton';
import { useShared } from '../../share/useShared';
import { Busy, Button, Card, Empty, Page, Problem, toast } from '../../ui';
import type { View } from '../view';
import { Editor } from './editor/Editor';
import { ExamplesDialog } from './ExamplesDialog';
import { ReferenceDialog } from './ReferenceDialog';
import type { Output } from './reply';
import { Results } from './results/Results';
import { useShown } from './results/useShown';
import { Roller } from './Roller';
import { store } from './state';
import { t } from './strings';
import { useOdds } from './useOdds';

const NO_OUTPUTS: Output[] = [];

function withLine(problem: Diagnostic): Diagnostic {
  const { line, message } = problem;
  return line === undefined ? problem : { ...problem, message: t.atLine(line, message) };
}

function Dice() {
  const { value: settings, patch, notice } = useShared(store);
  const { program } = settings;
  const [dialog, setDialog] = useState<'examples' | 'reference'>();
  const odds = useOdds(settings);
  const { reply, error } = odds;
  const shown = useShown(reply?.outputs ?? NO_OUTPUTS);
  const rollable = shown.visible.filter(({ mean }) => mean !== null);
  const close = () => setDialog(undefined);

  const load = (example: string) => {
    patch({ program: example });
    close();
    toast(t.loaded(), { label: t.undo(), run: () => patch({ program }) });
  };
  const actions = (
    <>
      <Button icon={Library} onClick={() => setDialog('examples')}>
        {t.examples()}
      </Button>
      <Button icon={BookOpen} onClick={() => setDialog('reference')}>
        {t.reference()}
      </Button>
      <ShareButton data={settings} iconOnly />
    </>
  );
  return (
    <Page title={t.title()} lead={t.lead()} actions={actions}>
      {notice}
      <div class="split dice">
        <Card class="dice-program no-print">
          <Editor
            value={program}
            onChange={(text) => patch({ program: text })}
            error={error}
            warnings={reply?.warnings}
          />
          <Busy task={odds} />
          {error ? (
            <Problem error={withLine(error)} />
          ) : (
            reply?.warnings.map((warning, index) => (
              <Problem key={index} error={withLine(warning)} tone="warning" />
            ))
          )}
          {error?.code === 'time_limit' && odds.liftTimeLimit && (
            <Button onClick={odds.liftTimeLimit}>{t.noTimeLimit()}</Button>
          )}
          {odds.cancelled && <Button onClick={odds.resume}>{t.resume()}</Button>}
          <Roller
            program={program}
            outputs={reply?.outputs ?? NO_OUTPUTS}
            chosen={odds.fresh ? rollable.map(({ colour }) => shown.first + colour) : []}
          />
        </Card>
        {reply ? (
          <Results
            outputs={reply.outputs}
            {...{ shown, settings, patch }}
            stale={!odds.fresh && (error !== undefined || odds.cancelled)}
            onListAll={odds.listAll}
          />
        ) : (
          <Card class="dice-empty">
            {(program.trim() === '' || error) && <Empty icon={Dices}>{t.empty()}</Empty>}
          </Card>
        )}
      </div>
      {dialog === 'examples' && <ExamplesDialog onPick={load} onClose={close} />}
      {dialog === 'reference' && <ReferenceDialog onClose={close} />}
    </Page>
  );
}

export const dice: View = { id: 'dice', title: t.title, icon: Dices, Component: Dice };
