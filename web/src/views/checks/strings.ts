import { defineStrings } from '../../i18n/define';

export const t = defineStrings({
  title: ['Checks', 'Проверки'],
  lead: [
    'The exact chance to pass a skill check in a board game.',
    'Точный шанс пройти проверку навыка в настольной игре.',
  ],
  kind: ['Kind of check', 'Вид проверки'],
  pool: ['Count successes', 'Счёт успехов'],
  sum: ['Skill + die', 'Навык + кубик'],
  dice: ['Dice', 'Кубики'],
  need: ['Successes needed', 'Нужно успехов'],
  skill: ['Skill', 'Навык'],
  difficulty: ['Difficulty', 'Сложность'],
  die: ['Die', 'Кубик'],
  sides: ['Sides', 'Граней'],
  on: ['Success from', 'Успех начиная с'],
  goodFaces: ['Faces that succeed', 'Успешные грани'],
  fromFace: ['Succeed from %1', 'Успех начиная с %1'],

  chance: ['Chance to pass', 'Шанс пройти'],
  announce: ['Chance to pass: %1', 'Шанс пройти: %1'],
  poolStory: [
    'Roll %1 %{1:die|dice} and get at least %2 %{2:success|successes}. Each die succeeds with a chance of %3.',
    'Бросьте %1 %{1:кубик|кубика|кубиков} и получите не меньше %2 %{2:успеха|успехов|успехов}. Шанс успеха на каждом кубике — %3.',
  ],
  sumStory: ['You need to roll %1 or more.', 'Нужно выбросить %1 или больше.'],
  alwaysPasses: [
    'No roll is needed: this always passes.',
    'Бросать не нужно: проверка проходит всегда.',
  ],
  neverPasses: ['No roll is needed: this cannot pass.', 'Бросать не нужно: проверку не пройти.'],

  counts: ['The chance of each number of successes', 'Шанс каждого числа успехов'],
  successes: ['Successes', 'Успехов'],
  passes: ['Passes', 'Проверка пройдена'],
  fails: ['Fails', 'Провал'],

  howMany: ['How many dice does it take?', 'Сколько нужно кубиков?'],
  target: ['Chance wanted, %', 'Желаемый шанс, %'],
  diceCount: ['%1 %{1:die|dice}', '%1 %{1:кубик|кубика|кубиков}'],
  gives: ['The chance is then %1', 'Тогда шанс — %1'],

  table: ['Nearby checks', 'Соседние проверки'],
  csv: ['CSV', 'CSV'],
});
