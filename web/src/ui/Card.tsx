import './surfaces.css';

import type { ComponentChildren } from 'preact';
import { classes } from './classes';

interface Props {
  title?: string;
  /** Buttons beside the title. */
  actions?: ComponentChildren;
  class?: string;
  children: ComponentChildren;
}

export function Card({ title, actions, children, ...rest }: Props) {
  return (
    <section class={classes('card', rest.class)}>
      {(title ?? actions) && (
        <div class="row spread">
          {title && <h2 class="card-title">{title}</h2>}
          {actions && <div class="row no-print">{actions}</div>}
        </div>
      )}
      {children}
    </section>
  );
}
