import { signal } from '@preact/signals';
import { FileUp, ShieldCheck } from 'lucide-preact';
import { useEffect, useState } from 'preact/hooks';
import { MAX_FILE_BYTES, MAX_FILE_MB } from '../../classes/limits';
import { useReply } from '../../core/hooks';
import { kindName, type Result } from '../../draws/describe';
import { Outcome } from '../../draws/Outcome';
import type { Receipt } from '../../draws/receipt';
import { chooseFile, readText } from '../../platform/files';
import { navigate } from '../../platform/route';
import {
  Busy,
  Button,
  Card,
  DropZone,
  Empty,
  Notice,
  Problem,
  TextArea,
  TextField,
  toast,
} from '../../ui';
import { useRevealed } from '../../ui/useRevealed';
import { Fingerprint } from './Fingerprint';
import { t } from './strings';

const VERIFY_AFTER_MS = 200;
/** A longer receipt is checked, but not put in the text box, which would take seconds to lay out. */
const MAX_SHOWN_CHARACTERS = 500_000;

interface Verdict extends Result {
  valid: boolean;
  differences: { field: string; message: string }[];
  witness?: { fingerprint: string; entropy: string };
  proves?: string[];
}

const receiptText = signal('');

export function openInVerify(receipt: Receipt): void {
  receiptText.value = JSON.stringify(receipt, null, 2);
  navigate({ view: 'history', tab: 'verify' });
}

function openFile(file: File): void {
  if (file.size > MAX_FILE_BYTES) toast(t.receiptTooLarge(MAX_FILE_MB));
  else
    readText(file).then(
      (text) => (receiptText.value = text),
      () => toast(t.unreadable()),
    );
}

function VerdictView({ verdict }: { verdict: Verdict }) {
  if (!verdict.valid) {
    return (
      <Notice tone="error">
        <strong>{t.invalid()}</strong>
        {verdict.differences.map(({ message }) => (
          <p key={message}>{message}</p>
        ))}
      </Notice>
    );
  }
  return (
    <>
      <Notice tone="success">
        <strong>{t.valid()}</strong>
        {verdict.proves?.map((sentence) => (
          <p key={sentence}>{sentence}</p>
        ))}
      </Notice>
      {verdict.witness && (
        <>
          <h2>{t.fingerprint()}</h2>
          <Fingerprint value={verdict.witness.fingerprint} />
          <p>{t.publicInput(verdict.witness.entropy)}</p>
        </>
      )}
      <h2>{kindName(verdict)}</h2>
      <Outcome draw={verdict} />
    </>
  );
}

export function Verify() {
  const receipt = receiptText.value;
  const [announced, setAnnounced] = useState('');
  const fingerprint = announced.replace(/\s/g, '') || undefined;
  const verdict = useReply<Verdict>(
    receipt.trim() ? { command: 'verify', receipt, fingerprint } : null,
    VERIFY_AFTER_MS,
  );
  // A receipt may hold private conditions, so it does not wait here for the next visitor.
  useEffect(() => () => void (receiptText.value = ''), []);
  const output = useRevealed(verdict.reply);
  const tooLong = receipt.length > MAX_SHOWN_CHARACTERS;

  return (
    <DropZone class="split" label={t.dropReceipt()} onFile={openFile}>
      <Card>
        <TextArea
          class="history-receipt"
          label={t.receipt()}
          placeholder={tooLong ? t.tooLongToShow() : t.pasteReceipt()}
          rows={9}
          value={tooLong ? '' : receipt}
          onChange={(text) => (receiptText.value = text)}
        />
        <Button icon={FileUp} onClick={() => chooseFile('.json', openFile)}>
          {t.openReceipt()}
        </Button>
        <TextField
          label={t.announced()}
          hint={t.announcedHint()}
          value={announced}
          onChange={setAnnounced}
        />
      </Card>
      <div ref={output} class="history-verdict">
        <Card>
          {!receipt.trim() && <Empty icon={ShieldCheck}>{t.verifyInvitation()}</Empty>}
          <Busy task={verdict} />
          <Problem error={verdict.error} />
          {verdict.fresh && verdict.reply && !verdict.error && (
            <VerdictView verdict={verdict.reply} />
          )}
        </Card>
      </div>
    </DropZone>
  );
}
