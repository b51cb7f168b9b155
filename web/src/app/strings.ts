import { defineStrings } from '../i18n/define';

export const t = defineStrings({
  product: ['sortes', 'sortes'],
  tools: ['Tools', 'Инструменты'],
  otherLanguage: ['Русский', 'English'],
  darkTheme: ['Dark theme', 'Тёмная тема'],
  lightTheme: ['Light theme', 'Светлая тема'],
  about: ['About sortes', 'О программе sortes'],
  promise: [
    'Exact odds and fair draws. Every number is exact or says that it is not, and every draw has a receipt that anyone can replay.',
    'Точные вероятности и честный жребий. Каждое число либо точное, либо помечено как приближённое, а у каждой жеребьёвки есть квитанция, по которой её может проверить кто угодно.',
  ],
  privacy: [
    'This page sends nothing anywhere. Your classes, programs and results stay in this browser.',
    'Эта страница ничего никуда не отправляет. Ваши классы, программы и результаты остаются в этом браузере.',
  ],
  offline: [
    'It is a single file that works without the internet: save it, copy it to any computer and open it there.',
    'Это один файл, который работает без интернета: сохраните его, скопируйте на любой компьютер и откройте там.',
  ],
  licences: ['Licences', 'Лицензии'],
  broken: [
    'This tool has stopped because of a fault in sortes. Your saved work is safe; reload the page.',
    'Инструмент остановился из-за ошибки в sortes. Сохранённые данные целы; перезагрузите страницу.',
  ],
});
