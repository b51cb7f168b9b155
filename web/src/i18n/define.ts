import { language } from './language';
import { fill, LANGUAGES } from './template';

export type Translation = readonly [english: string, russian: string];

export type Phrase = ((...values: (string | number)[]) => string) & { templates: Translation };

/** Turns a table of templates into functions that speak the page's current language. */
export function defineStrings<Key extends string>(
  table: Record<Key, Translation>,
): Record<Key, Phrase> {
  const phrases = Object.entries<Translation>(table).map(([key, templates]) => {
    const say = (...values: (string | number)[]) =>
      fill(templates[LANGUAGES.indexOf(language.value)] ?? templates[0], values, language.value);
    return [key, Object.assign(say, { templates })];
  });
  return Object.fromEntries(phrases) as Record<Key, Phrase>;
}
