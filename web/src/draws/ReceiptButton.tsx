import { Download } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { Button, Dialog } from '../ui';
import type { Entry } from './history';
import { downloadReceipt } from './receipt';
import { t } from './strings';

/** Downloads a receipt, after a warning if it holds private conditions. */
export function ReceiptButton({ draw }: { draw: Pick<Entry, 'receipt' | 'private'> }) {
  const [warning, setWarning] = useState(false);
  const save = () => {
    setWarning(false);
    downloadReceipt(draw.receipt);
  };
  return (
    <>
      <Button icon={Download} compact onClick={draw.private ? () => setWarning(true) : save}>
        {t.receipt()}
      </Button>
      {warning && (
        <Dialog title={t.privateTitle()} onClose={() => setWarning(false)}>
          <p>{t.privateText()}</p>
          <div class="row">
            <Button variant="primary" icon={Download} onClick={save}>
              {t.downloadAnyway()}
            </Button>
          </div>
        </Dialog>
      )}
    </>
  );
}
