import { History } from 'lucide-preact';
import { useReply } from '../../core/hooks';
import { Card, Page, Problem } from '../../ui';
import type { View } from '../view';
import { t } from './strings';

function HistoryView() {
  const { error } = useReply({ command: 'verify' });
  return (
    <Page title={t.title()}>
      <Card>
        <Problem error={error} />
      </Card>
    </Page>
  );
}

export const history: View = {
  id: 'history',
  title: t.title,
  icon: History,
  Component: HistoryView,
};
