import { Info, Languages, Moon, Sun } from 'lucide-preact';
import { language } from '../i18n/language';
import logo from '../logo.svg';
import { theme } from '../platform/media';
import { href } from '../platform/route';
import { settings } from '../storage/settings';
import { Button } from '../ui';
import { views } from '../views';
import type { View } from '../views/view';
import { t } from './strings';

export function TopBar({ current, onAbout }: { current: View; onAbout: () => void }) {
  const dark = theme.value === 'dark';
  const other = language.value === 'en' ? 'ru' : 'en';
  return (
    <header class="top-bar no-print">
      <a class="brand" href={href({ view: views[0].id })}>
        <img src={logo} alt="" />
        {t.product()}
      </a>
      <nav class="views" aria-label={t.tools()}>
        {views.map((view) => (
          <a
            key={view.id}
            href={href({ view: view.id })}
            aria-current={view === current ? 'page' : undefined}
          >
            <view.icon aria-hidden />
            {view.title()}
          </a>
        ))}
      </nav>
      <div class="preferences">
        <Button
          variant="quiet"
          icon={Languages}
          lang={other}
          onClick={() => settings.patch({ language: other })}
        >
          {t.otherLanguage()}
        </Button>
        <Button
          icon={dark ? Sun : Moon}
          iconOnly
          onClick={() => settings.patch({ theme: dark ? 'light' : 'dark' })}
        >
          {dark ? t.lightTheme() : t.darkTheme()}
        </Button>
        <Button icon={Info} iconOnly onClick={onAbout}>
          {t.about()}
        </Button>
      </div>
    </header>
  );
}
