// Class lists as teachers have them.

import { strToU8, zipSync } from 'fflate';
import assert from 'node:assert/strict';
import { dropFile, expectSlices, namesBox, paste } from './support/classes';
import { button, mainPathTest, pageTest, upload } from './support/harness';

const MEGABYTE = 2 ** 20;

function workbook(rows: string[][], { padding = 0, extent = 'A1' } = {}): Buffer {
  const main = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"';
  const links = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
  const cell = (text: string, column: number, row: number) =>
    `<c r="${'ABC'.charAt(column)}${row + 1}" t="inlineStr"><is><t>${text}</t></is></c>`;
  const data = rows.map(
    (row, r) => `<row r="${r + 1}">${row.map((text, c) => cell(text, c, r)).join('')}</row>`,
  );
  return Buffer.from(
    zipSync({
      'xl/workbook.xml': strToU8(
        `<workbook ${main} xmlns:r="${links}"><sheets><sheet name="A" sheetId="1" r:id="s"/></sheets></workbook>`,
      ),
      'xl/_rels/workbook.xml.rels': strToU8(
        `<Relationships><Relationship Id="s" Type="${links}/worksheet" Target="worksheets/sheet1.xml"/></Relationships>`,
      ),
      'xl/worksheets/sheet1.xml': strToU8(
        `<worksheet ${main}><dimension ref="${extent}"/><sheetData>${data.join('')}</sheetData></worksheet>`,
      ),
      'xl/media/image1.png': new Uint8Array(padding),
    }),
  );
}

const TABLE = [['Class 7B'], [], ['No.', 'Name'], ['1', 'Zoë Lau'], ['2', 'Фёдор Ёлкин']];
const NAMES = ['Zoë Lau', 'Фёдор Ёлкин'];

function inWindows1251(text: string): Uint8Array {
  const letters = new TextDecoder('windows-1251').decode(
    Uint8Array.from({ length: 256 }, (_, i) => i),
  );
  return Uint8Array.from(text, (letter) => letters.indexOf(letter));
}

mainPathTest('a workbook becomes a new class beside the old one', '#/wheel', async (page) => {
  await namesBox(page).fill('Ada');
  await upload(
    button(page, 'Open a file'),
    '7B.xlsx',
    workbook(TABLE, { extent: 'A1:XFD1048576' }),
  );
  await expectSlices(page, NAMES);
  await page.getByRole('heading', { name: '7B' }).waitFor();
  await page.getByLabel('Class', { exact: true }).selectOption({ label: 'My class' });
  await expectSlices(page, ['Ada']);
});

pageTest('a table gives the same names however it was saved', '#/wheel', async (page) => {
  const csv = (separator: string, ending: string) =>
    TABLE.map((row) => [row[0], row[1]].join(separator) + ending).join('');
  const files = {
    'plain.csv': csv(',', '\n'),
    'excel.csv': `\uFEFF${csv(';', '\r\n')}`,
    'mac.csv': csv(',', '\r'),
    'unicode.txt': Buffer.from(`\uFEFF${csv('\t', '\r\n')}`, 'utf16le'),
    'big-endian.txt': Buffer.from(`\uFEFF${csv('\t', '\r\n')}`, 'utf16le').swap16(),
  };
  for (const [name, content] of Object.entries(files)) {
    await dropFile(page, name, content);
    await page.getByText(`Read 2 names from ${name}.`).waitFor();
    await expectSlices(page, NAMES);
  }
  await paste(namesBox(page), `${csv('\t', '\n')}3\tPasted Too`);
  await expectSlices(page, [...NAMES, 'Pasted Too']);
});

pageTest('an old encoding is guessed, reported, and can be overruled', '#/wheel', async (page) => {
  const russian = ['Ёлкин Фёдор', 'Осокина Мария', 'Верес Тимур'];
  await dropFile(page, 'journal.csv', inWindows1251(`ФИО;Балл\r\n${russian.join(';5\r\n')};4`));
  await expectSlices(page, russian);
  await page.getByText('looks Cyrillic (Windows-1251)').waitFor();

  await dropFile(page, 'west.txt', Buffer.from('Zoë Müller\r\nRené Peña\r\nAda Lau', 'latin1'));
  await expectSlices(page, ['Zoë Müller', 'René Peña', 'Ada Lau']);
  await button(page, 'Read as Cyrillic').click();
  await expectSlices(page, ['Zoл Mьller', 'Renй Peсa', 'Ada Lau']);
  assert.equal(await page.locator('.class-picker option').count(), 2);
});

pageTest('a doubtful column is asked about', '#/wheel', async (page) => {
  await dropFile(page, 'parents.tsv', 'Mila Kos\tOlga Kos\nTim Orr\tRay Orr\nUna Ves\tIna Ves');
  await page.getByRole('button', { name: 'Olga Kos' }).click();
  await expectSlices(page, ['Olga Kos', 'Ray Orr', 'Ina Ves']);
});

pageTest('a bad file is refused with its cause, and the list stays', '#/wheel', async (page) => {
  await namesBox(page).fill('Ada');
  const refusals: [string, Buffer | string, string][] = [
    ['empty.txt', '', 'There are no names in empty.txt.'],
    [
      'photo.png',
      Buffer.from([0x89, 0x50, 0, 0, 0xff, 1, 0, 0]),
      'photo.png cannot be read as a list.',
    ],
    ['cut.xlsx', workbook(TABLE).subarray(0, 200), 'cut.xlsx cannot be read as a list.'],
    ['quote.csv', 'Name,Mark\nBo,1\n"Cy,2\nDi,3', 'A quotation mark in row 3 is never closed.'],
    ['huge.xlsx', workbook(TABLE, { padding: 20 * MEGABYTE }), 'more than the 20 MB'],
    ['other.json', '{}', 'other.json is not a file of classes'],
  ];
  for (const [name, content, message] of refusals) {
    await dropFile(page, name, content);
    await page.getByRole('alert').getByText(message).waitFor();
    await expectSlices(page, ['Ada']);
  }
  await dropFile(page, 'large.xlsx', workbook(TABLE, { padding: 20 * MEGABYTE - 2000 }));
  await expectSlices(page, NAMES);
});

pageTest('typing just before a file does not hide the report on it', '#/wheel', async (page) => {
  await paste(namesBox(page), 'Ada');
  await expectSlices(page, ['Ada']);
  await paste(namesBox(page), 'Bruno');
  await dropFile(page, 'parents.tsv', 'Mila Kos\tOlga Kos\nTim Orr\tRay Orr\nUna Ves\tIna Ves');
  await expectSlices(page, ['Bruno']);
  await page.getByRole('button', { name: 'Olga Kos' }).click();
  await expectSlices(page, ['Olga Kos', 'Ray Orr', 'Ina Ves']);
});
