import './choices.css';

import type { ComponentChildren } from 'preact';
import { href, route } from '../platform/route';

export interface Tab {
  id: string;
  label: () => string;
}

/** The tab that the address names, or else the first. */
export function currentTab<Tabs extends readonly [Tab, ...Tab[]]>(tabs: Tabs): Tabs[number] {
  return tabs.find((tab) => tab.id === route.value.tab) ?? tabs[0];
}

interface Props {
  title: string;
  /** One sentence under the title. */
  lead?: string;
  /** Parts of the view, each at its own address, `#/VIEW/TAB`. */
  tabs?: readonly [Tab, ...Tab[]];
  actions?: ComponentChildren;
  children: ComponentChildren;
}

/** The frame of a view: its heading, tabs and actions, then its content in a column. */
export function Page({ title, lead, tabs, actions, children }: Props) {
  return (
    <div class="page">
      <div class="page-head no-print">
        <div class="page-title">
          <h1>{title}</h1>
          {lead && <p class="muted">{lead}</p>}
        </div>
        {actions && <div class="row">{actions}</div>}
        {tabs && (
          <nav class="segments" aria-label={title}>
            {tabs.map((tab) => (
              <a
                key={tab.id}
                href={href({ ...route.value, tab: tab.id })}
                aria-current={tab === currentTab(tabs) ? 'page' : undefined}
              >
                {tab.label()}
              </a>
            ))}
          </nav>
        )}
      </div>
      {children}
    </div>
  );
}
