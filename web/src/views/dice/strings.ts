import { defineStrings } from '../../i18n/define';

export const t = defineStrings({
  title: ['Dice', 'Кубики'],
  lead: [
    'Exact odds for any roll, or for an AnyDice program.',
    'Точные шансы любого броска или программы AnyDice.',
  ],
  program: ['Dice or a program', 'Броски или программа'],
  placeholder: ['Try 2d6 + 3', 'Например, 2d6 + 3'],
  completions: ['Suggestions', 'Подсказки'],
  empty: [
    'Type dice, one roll a line, or paste an AnyDice program. The odds appear as you type.',
    'Введите броски, по одному в строке, или вставьте программу AnyDice. Шансы появятся сразу.',
  ],
  atLine: ['Line %1: %2', 'Строка %1: %2'],
  askLess: [
    'Ask a smaller question. The command line has higher limits.',
    'Задайте задачу поменьше. В командной строке пределы можно поднять.',
  ],
  noTimeLimit: ['Run without a time limit', 'Считать без ограничения времени'],
  resume: ['Compute again', 'Посчитать снова'],
  examples: ['Examples', 'Примеры'],
  reference: ['Reference', 'Справка'],
  loaded: ['The example replaced your text.', 'Пример заменил ваш текст.'],
  undo: ['Undo', 'Вернуть'],
  rollAlone: [
    '%1 has odds too fine to roll among other outputs.',
    'Шансы «%1» слишком мелкие, чтобы бросать вместе с другими результатами.',
  ],
  rollAloneHint: [
    'Make it the program’s only output.',
    'Оставьте в программе только этот результат.',
  ],
  roll: ['Roll', 'Бросить'],

  view: ['What to show', 'Что показать'],
  normal: ['Normal', 'Ровно'],
  atLeast: ['At least', 'Не меньше'],
  atMost: ['At most', 'Не больше'],
  summary: ['Summary', 'Сводка'],
  normalAxis: ['Result', 'Итог'],
  atLeastAxis: ['At least', 'Не меньше'],
  atMostAxis: ['At most', 'Не больше'],
  chance: ['Chance', 'Шанс'],
  graph: ['A graph of the chances in the table below', 'График шансов из таблицы ниже'],
  table: ['Chances', 'Шансы'],
  fractions: ['Exact fractions', 'Точные дроби'],
  csv: ['CSV', 'CSV'],
  svg: ['SVG', 'SVG'],
  shownOutputs: ['Outputs to show', 'Какие результаты показать'],
  page: ['Outputs %1 to %2 of %3', 'Результаты с %1 по %2 из %3'],

  output: ['Output', 'Бросок'],
  mean: ['Mean', 'Среднее'],
  meanOf: ['mean %1', 'среднее %1'],
  deviation: ['Deviation', 'Отклонение'],
  median: ['Median', 'Медиана'],
  range: ['Range', 'Диапазон'],
  spread: ['Spread', 'Разброс'],

  approximate: [
    'Approximate: each probability is right to within %1.',
    'Приближённо: погрешность каждой вероятности не больше %1.',
  ],
  cutOff: [
    'Explosions are cut off, which affects a probability of at most %1.',
    'Цепочки взрывов оборваны; это затрагивает вероятность не больше %1.',
  ],
  tails: ['Tails of less than %1 are not drawn.', 'Хвосты с шансом меньше %1 не нарисованы.'],
  emptyDie: ['%1 has no outcomes: it is the empty die.', 'У «%1» нет исходов: это пустой кубик.'],
  unlisted: [
    'With %1 %{1:outcome|outcomes}, only the summary is shown. Listing them all may take a while.',
    'Здесь %1 %{1:исход|исхода|исходов}, поэтому показана только сводка. Полный список может строиться долго.',
  ],
  listAll: ['List them all', 'Показать все'],
});
