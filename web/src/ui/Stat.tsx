import './surfaces.css';

import type { ComponentChildren } from 'preact';
import type { Icon } from './Button';
import { classes } from './classes';

interface Props {
  label: string;
  value: string;
  /** Small print, such as the exact fraction. */
  detail?: ComponentChildren;
  large?: boolean;
}

/** A headline figure. */
export function Stat({ label, value, detail, large }: Props) {
  return (
    <div class={classes('stat', large && 'large')}>
      <span class="muted small">{label}</span>
      <span class="stat-value">{value}</span>
      {detail && <span class="muted small wrap">{detail}</span>}
    </div>
  );
}

/** Stands where a result will be, and says how to get one. */
export function Empty({ icon: Icon, children }: { icon: Icon; children: string }) {
  return (
    <div class="empty">
      <Icon aria-hidden />
      <p>{children}</p>
    </div>
  );
}
