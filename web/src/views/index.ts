import { generator } from './generator';
import { history } from './history';
import type { View } from './view';
import { wheel } from './wheel';

/** In the order of the navigation bar. The first opens by default. */
export const views: readonly [View, ...View[]] = [
  wheel,
  generator,
  // dice, checks, lockers,
  history,
];
