import { defineStrings } from '../i18n/define';

export const t = defineStrings({
  pick: ['Pick', 'Выбор'],
  shuffle: ['Shuffle', 'Случайный порядок'],
  teams: ['Teams', 'Команды'],
  number: ['Numbers', 'Числа'],
  roll: ['Roll', 'Бросок'],
  team: ['Team %1', 'Команда %1'],
  receipt: ['Receipt', 'Квитанция'],
  privateTitle: ['This receipt is private', 'В квитанции есть личные сведения'],
  privateText: [
    'To replay the draw, it records your conditions, such as levels and who is kept apart. Anyone who gets the file can read them.',
    'Чтобы жеребьёвку можно было повторить, в квитанцию записаны ваши условия: например, уровни и кого нельзя ставить вместе. Их прочитает каждый, кто получит файл.',
  ],
  downloadAnyway: ['Download anyway', 'Всё равно скачать'],
});
