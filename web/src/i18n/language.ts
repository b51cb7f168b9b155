import { computed } from '@preact/signals';
import { settings } from '../storage/settings';
import { LANGUAGES, type Language } from './template';

function browserLanguage(): Language {
  const known = navigator.languages.map((tag) =>
    LANGUAGES.find((code) => tag.split('-')[0] === code),
  );
  return known.find(Boolean) ?? 'en';
}

/** A component that reads this, directly or through a string, is redrawn when it changes. */
export const language = computed(() => settings.value.language ?? browserLanguage());
