import { dropFile, enterNames, namesBox, spin } from '../support/classes';
import type { Scene } from '../support/scene';

const FIRST = ['Ada', 'Bruno', 'Cleo', 'Dev', 'Elif', 'Фёдор', 'Greta', 'Майя', 'Imani', 'Jonas'];
const LAST = ['Lau', 'Okafor', 'Ёлкин', 'Sato', 'Nowak', 'Diaz', 'Berg', 'Haddad', 'Rossi', 'Kim'];
const HUNDRED = LAST.flatMap((last) => FIRST.map((first) => `${first} ${last}`));

const AWKWARD = [
  'Берестнёва Ярослава Олеговна',
  'ليلى عبد الرحمن',
  'נועה בן־דוד',
  '<b>Sam</b>',
  'Maximiliana Wolfeschlegelsteinhausen-Bergerdorff de la Cruz y Montenegro',
  'Jo',
  'Jo',
];

export const scenes: Scene[] = [
  {
    name: 'wheel-first',
    address: '',
    prepare: (page) => page.locator('.wheel text').first().waitFor(),
  },
  {
    name: 'wheel-winner',
    address: '#/wheel',
    async prepare(page) {
      await page.getByRole('radio').nth(1).check();
      await page.getByRole('checkbox').nth(2).uncheck();
      await spin(page);
      await spin(page);
    },
  },
  { name: 'wheel-hundred', address: '#/wheel', prepare: (page) => enterNames(page, HUNDRED) },
  {
    name: 'wheel-awkward',
    address: '#/wheel',
    async prepare(page) {
      await enterNames(page, AWKWARD);
      await spin(page);
    },
  },
  {
    name: 'wheel-doubt',
    address: '#/wheel',
    async prepare(page) {
      await namesBox(page).fill('');
      await dropFile(page, 'parents.tsv', 'Mila Kos\tOlga Kos\nTim Orr\tRay Orr\nUna Ves\tIna Ves');
      await page.locator('.notice.warning').waitFor();
    },
  },
];
