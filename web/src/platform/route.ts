import { signal } from '@preact/signals';

/** The address `#/VIEW/TAB?share=PAYLOAD`. A browser never sends the fragment to a server. */
export interface Route {
  view: string;
  tab?: string;
  share?: string;
}

function parse(): Route {
  const [path = '', query] = location.hash.split('?');
  const [, view = '', tab] = path.split('/');
  return { view, tab, share: new URLSearchParams(query).get('share') ?? undefined };
}

export const route = signal(parse());
addEventListener('hashchange', () => (route.value = parse()));

export function href({ view, tab, share }: Route): string {
  return `#/${view}${tab ? `/${tab}` : ''}${share ? `?share=${share}` : ''}`;
}

export function navigate(to: Route): void {
  location.hash = href(to);
}

/** Takes the shared data out of the address, and out of the Back button's reach. */
export function leaveShare(): void {
  location.replace(href({ ...route.peek(), share: undefined }));
}
