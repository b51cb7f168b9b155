import { Copy, Download, RotateCcw, ShieldCheck } from 'lucide-preact';
import { Outcome } from '../../../draws/Outcome';
import type { Receipt } from '../../../draws/receipt';
import { ReceiptButton } from '../../../draws/ReceiptButton';
import { downloadJson } from '../../../platform/files';
import { Button, Card, copyText, toast } from '../../../ui';
import { Fingerprint } from '../Fingerprint';
import { openInVerify } from '../Verify';
import { Prepare } from './Prepare';
import { Roll } from './Roll';
import { witnessed, type Fixed } from './state';
import { t } from './strings';

function Steps({ current }: { current: number }) {
  return (
    <ol class="history-steps">
      {[t.stepFix, t.stepRoll, t.stepResult].map((label, step) => (
        <li key={step} aria-current={step === current ? 'step' : undefined}>
          {label()}
        </li>
      ))}
    </ol>
  );
}

function startAgain(): void {
  const before = witnessed.value;
  witnessed.patch({ fixed: undefined });
  if (before.fixed?.receipt) return;
  toast(t.abandoned(), { label: t.undo(), run: () => witnessed.update(() => before) });
}

function WhatIsFixed({ fixed }: { fixed: Fixed }) {
  const { commitment, source, present } = fixed;
  const { kind, count } = witnessed.value.plan;
  const rule = { pick: t.fixedPick, shuffle: t.fixedShuffle, teams: t.fixedTeams }[kind];
  return (
    <Card title={fixed.receipt ? t.fingerprintWas() : t.fingerprintTitle()}>
      <p>{rule(source, present, count)}</p>
      <Fingerprint value={commitment.fingerprint} />
      <p class="muted">{fixed.receipt ? t.diceWere(fixed.entropy) : t.writeItDown()}</p>
      <div class="row">
        <Button icon={Copy} compact onClick={() => void copyText(commitment.fingerprint)}>
          {t.copy()}
        </Button>
        <Button
          icon={Download}
          compact
          onClick={() => downloadJson('sortes-commitment.json', commitment)}
        >
          {t.commitment()}
        </Button>
        <Button icon={RotateCcw} onClick={startAgain}>
          {t.startAgain()}
        </Button>
      </div>
    </Card>
  );
}

function Revealed({ receipt }: { receipt: Receipt }) {
  const actions = (
    <>
      <Button icon={ShieldCheck} compact onClick={() => openInVerify(receipt)}>
        {t.check()}
      </Button>
      <ReceiptButton draw={{ receipt, private: false }} />
    </>
  );
  return (
    <Card title={t.stepResult()} actions={actions}>
      <Outcome draw={receipt} />
    </Card>
  );
}

/** Fix the list and the rules, show their fingerprint, and only then let the class's dice decide. */
export function Witnessed() {
  const { fixed } = witnessed.value;
  return (
    <>
      <Steps current={fixed ? (fixed.receipt ? 2 : 1) : 0} />
      {fixed ? (
        <div class="columns history-witnessed">
          <WhatIsFixed fixed={fixed} />
          {fixed.receipt ? <Revealed receipt={fixed.receipt} /> : <Roll fixed={fixed} />}
        </div>
      ) : (
        <Prepare />
      )}
    </>
  );
}
