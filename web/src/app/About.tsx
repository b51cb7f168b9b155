import { useEffect, useState } from 'preact/hooks';
import { embedded } from '../platform/embedded';
import { Dialog } from '../ui';
import { t } from './strings';

export function About({ onClose }: { onClose: () => void }) {
  const [licences, setLicences] = useState('');
  useEffect(() => {
    void embedded('licences').then((bytes) => setLicences(new TextDecoder().decode(bytes)));
  }, []);

  return (
    <Dialog title={t.about()} onClose={onClose} wide>
      <p>{t.promise()}</p>
      <p>{t.privacy()}</p>
      <p>{t.offline()}</p>
      <details>
        <summary>{t.licences()}</summary>
        <pre class="licences" lang="en" tabIndex={0}>
          {licences}
        </pre>
      </details>
    </Dialog>
  );
}
