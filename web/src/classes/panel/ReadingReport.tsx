import { Button, Notice, Problem } from '../../ui';
import { report, type Report } from '../intake';
import type { Reading } from '../reading';
import { t } from '../strings';

/** Enough to recognise what was skipped, without burying the list. */
const SHOWN_ITEMS = 20;

function Findings({ reading }: { reading: Reading }) {
  const repeated = reading.duplicates.slice(0, SHOWN_ITEMS).map(({ name }) => name);
  return (
    <>
      {repeated.length > 0 && <p>{t.repeated(repeated.join(', '))}</p>}
      {reading.skipped_count > 0 && (
        <details>
          <summary>{t.skipped(reading.skipped_count)}</summary>
          {reading.skipped.slice(0, SHOWN_ITEMS).map(({ row, text, message }) => (
            <p key={row} class="small">
              <bdi>{text}</bdi> <span class="muted">— {message}</span>
            </p>
          ))}
        </details>
      )}
    </>
  );
}

function EncodingNote({ file }: { file: NonNullable<Report['file']> }) {
  if (file.encoding !== 'windows-1251' && file.encoding !== 'windows-1252') return null;
  const cyrillic = file.encoding === 'windows-1251';
  return (
    <>
      <p>{cyrillic ? t.readAsCyrillic() : t.readAsWestern()}</p>
      <Button onClick={() => file.reread(cyrillic ? 'windows-1252' : 'windows-1251')}>
        {cyrillic ? t.tryWestern() : t.tryCyrillic()}
      </Button>
    </>
  );
}

/** Says what was made of the latest text or file, or asks what the core could not decide. */
export function ReadingReport({ classId }: { classId: string }) {
  if (report.value?.classId !== classId) return null;
  const { error, doubt, reading, file } = report.value;
  if (doubt) {
    const choices = doubt.choices.map(({ column, label }) => (
      <Button key={column} onClick={() => doubt.choose(column)}>
        {label}
      </Button>
    ));
    return (
      <Notice tone="warning" actions={choices}>
        {t.whichColumn()}
      </Notice>
    );
  }
  if (!reading) return <Problem error={error} />;
  if (!file && reading.skipped_count + reading.duplicates.length === 0) return null;
  return (
    <Notice tone={file ? 'success' : 'info'} onDismiss={() => (report.value = undefined)}>
      <div class="class-report">
        {file && <strong>{t.readFrom(reading.names.length, file.name)}</strong>}
        <Findings reading={reading} />
        {file && <EncodingNote file={file} />}
      </div>
    </Notice>
  );
}
