import { useState } from 'preact/hooks';
import { downloadJson } from '../platform/files';
import { Button, Notice } from '../ui';
import { ASIDE, troubles, type Trouble } from './store';
import { t } from './strings';

function downloadDamaged(): void {
  const copies = Object.keys(troubles.value).map((key) => [key, localStorage.getItem(key + ASIDE)]);
  downloadJson('sortes-damaged.json', Object.fromEntries(copies));
}

/** Says when work is not being saved. */
export function StorageNotice() {
  const [dismissed, setDismissed] = useState<Trouble[]>([]);
  const trouble = Object.values(troubles.value).find((one) => one && !dismissed.includes(one));
  if (!trouble) return null;
  return (
    <Notice
      tone="warning"
      actions={
        trouble === 'damaged' && <Button onClick={downloadDamaged}>{t.downloadCopy()}</Button>
      }
      onDismiss={() => setDismissed([...dismissed, trouble])}
    >
      {t[trouble]()}
    </Notice>
  );
}
