import { useState } from 'preact/hooks';
import { Notice } from '../ui';
import { troubles, type Trouble } from './store';
import { t } from './strings';

/** Says when work is not being saved. */
export function StorageNotice() {
  const [dismissed, setDismissed] = useState<Trouble[]>([]);
  const trouble = Object.values(troubles.value).find((one) => one && !dismissed.includes(one));
  if (!trouble) return null;
  return (
    <Notice tone="warning" onDismiss={() => setDismissed([...dismissed, trouble])}>
      {t[trouble]()}
    </Notice>
  );
}
