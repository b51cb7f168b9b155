import type { Scene } from '../support/scene';

export const scenes: Scene[] = [
  { name: 'history', address: '#/history', prepare: (page) => page.getByRole('alert').waitFor() },
];
