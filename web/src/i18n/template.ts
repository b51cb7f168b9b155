export const LANGUAGES = ['en', 'ru'] as const;
export type Language = (typeof LANGUAGES)[number];

/** The order of the forms in `%{1:name|names}` and `%{1:имя|имени|имён}`, as in the core. */
export const PLURAL_FORMS: Record<Language, readonly Intl.LDMLPluralRule[]> = {
  en: ['one', 'other'],
  ru: ['one', 'few', 'many'],
};

export const PLACEHOLDER = /%(?:(\d)|\{(\d):([^}]*)\})/g;

/** Replaces `%1` with the first value, and `%{1:...}` with the form that agrees with it. */
export function fill(template: string, values: (string | number)[], language: Language): string {
  return template.replace(PLACEHOLDER, (_, plain?: string, counted?: string, forms?: string) => {
    const value = values[Number(plain ?? counted) - 1] ?? '';
    if (forms === undefined) return value.toLocaleString(language);
    const rule = new Intl.PluralRules(language).select(Number(value));
    // Russian fractions fall under "other", and take the same form as 2, 3 and 4.
    const index = PLURAL_FORMS[language].indexOf(rule);
    return forms.split('|')[index < 0 ? 1 : index] ?? '';
  });
}
