import * as v from 'valibot';
import { LANGUAGES } from '../i18n/template';
import { createStore } from './store';

/** Where the language or the theme is unset, the browser's preference applies. */
export const settings = createStore(
  'settings',
  v.object({
    language: v.optional(v.picklist(LANGUAGES)),
    theme: v.optional(v.picklist(['light', 'dark'])),
    sound: v.optional(v.boolean(), true),
  }),
  { sound: true },
);
