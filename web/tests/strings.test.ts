// The type checker sees that each string has two templates, and ESLint that no words bypass them.
// These tests look inside the templates.

import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { test } from 'node:test';
import { WEB } from '../scripts/paths';
import type { Phrase } from '../src/i18n/define';
import { fill, PLACEHOLDER, PLURAL_FORMS } from '../src/i18n/template';

/** Words that Russian spells in Latin letters too. */
const UNTRANSLATED = /\b(sortes|AnyDice|CSV|SVG|JSON|English|Windows|UTF|\d*d\d+|[a-zA-Z])\b/g;

const sources = resolve(WEB, 'src');
const files = readdirSync(sources, { recursive: true, encoding: 'utf8' });
const phrases: { name: string; english: string; russian: string }[] = [];
for (const file of files.filter((path) => /strings\.ts$/i.test(path))) {
  const tables = (await import(resolve(sources, file))) as Record<string, Record<string, Phrase>>;
  for (const [key, { templates }] of Object.values(tables).flatMap((t) => Object.entries(t))) {
    phrases.push({ name: `${file}: ${key}`, english: templates[0], russian: templates[1] });
  }
}

const placeholders = (template: string) => [...template.matchAll(PLACEHOLDER)];
const valuesUsed = (template: string) => new Set(placeholders(template).map((m) => m[1] ?? m[2]));

test('no string lacks its translation', () => {
  assert.ok(phrases.length > 20);
  for (const { name, english, russian } of phrases) {
    assert.ok(english !== '' && russian !== '', `${name} is empty`);
    const leftInEnglish =
      !/[а-яё]/i.test(russian) && /[a-z]/i.test(russian.replace(UNTRANSLATED, ''));
    assert.ok(!leftInEnglish, `${name} is not in Russian`);
    assert.deepEqual(valuesUsed(russian), valuesUsed(english), `${name} loses a value`);
  }
});

test('every plural has all the forms of its language', () => {
  for (const { name, english, russian } of phrases) {
    for (const [language, template] of [
      ['en', english],
      ['ru', russian],
    ] as const) {
      for (const forms of placeholders(template).flatMap((match) => match[3] ?? [])) {
        assert.equal(forms.split('|').length, PLURAL_FORMS[language].length, name);
      }
    }
  }
});

test('plurals agree with their number', () => {
  const russian = [0, 1, 2, 5, 11, 21, 22, 112, 1.5].map((n) =>
    fill('%1 %{1:имя|имени|имён}', [n], 'ru'),
  );
  assert.equal(
    russian.join('; '),
    '0 имён; 1 имя; 2 имени; 5 имён; 11 имён; 21 имя; 22 имени; 112 имён; 1,5 имени',
  );
  const english = [0, 1, 21, 1000].map((n) => fill('%1 %{1:name|names}', [n], 'en'));
  assert.deepEqual(english, ['0 names', '1 name', '21 names', '1,000 names']);
});

test('a value that looks like a placeholder stays as it is', () => {
  assert.equal(fill('%1 and %2', ['%2 $&', 'B'], 'en'), '%2 $& and B');
});
