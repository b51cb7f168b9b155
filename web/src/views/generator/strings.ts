import { defineStrings } from '../../i18n/define';

export const t = defineStrings({
  title: ['Generator', 'Генератор'],
  lead: [
    'Fair numbers, picks and teams, each with a receipt.',
    'Честные числа, выбор из списка и команды — всё с квитанцией.',
  ],
  copy: ['Copy', 'Копировать'],
  print: ['Print', 'Печать'],

  number: ['Number', 'Число'],
  from: ['From', 'От'],
  to: ['To', 'До'],
  howMany: ['How many', 'Сколько чисел'],
  allowRepeats: ['Allow repeats', 'Разрешить повторы'],
  draw: ['Draw', 'Получить'],
  notWhole: [
    'Both ends of the range must be whole numbers, such as 1 and 1000.',
    'Границы диапазона должны быть целыми числами, например 1 и 1000.',
  ],
  numberInvitation: [
    'Choose a range and press Draw. Every number in it is equally likely, both ends included.',
    'Задайте диапазон и нажмите «Получить». Все числа в нём равновероятны, включая границы.',
  ],

  list: ['List', 'Список'],
  whatToDo: ['What to do', 'Что сделать'],
  pickSeveral: ['Pick several', 'Выбрать несколько'],
  shuffleAll: ['Shuffle all', 'Перемешать'],
  howManyNames: ['How many, without repeats', 'Сколько имён, без повторов'],
  pick: ['Pick', 'Выбрать'],
  shuffle: ['Shuffle', 'Перемешать'],
  listInvitation: [
    'Pick a few names, or put the whole class in a random order.',
    'Выберите несколько имён или расставьте весь класс в случайном порядке.',
  ],

  teams: ['Teams', 'Команды'],
  divideBy: ['Divide by', 'Как делить'],
  byCount: ['By number', 'По количеству'],
  bySize: ['By size', 'По размеру'],
  teamCount: ['Number of teams', 'Сколько команд'],
  teamSize: ['People in a team', 'Человек в команде'],
  makeTeams: ['Make teams', 'Составить команды'],
  teamsInvitation: [
    'Split the class into even teams. Under Conditions you can keep pupils apart or together, and balance levels.',
    'Разделите класс на равные команды. В «Условиях» можно развести или объединить учеников и уравнять уровни.',
  ],

  conditions: ['Conditions', 'Условия'],
  conditionsCounted: ['Conditions (%1)', 'Условия (%1)'],
  conditionsPrivate: [
    'These are for your eyes only. They never appear on team cards, in print or in shared links.',
    'Это видите только вы. Условия не попадают на карточки команд, в печать и в ссылки.',
  ],
  apart: ['Keep apart', 'Врозь'],
  together: ['Keep together', 'Вместе'],
  choose: ['Choose…', 'Выберите…'],
  firstOfPair: ['First of the pair', 'Первое имя пары'],
  secondOfPair: ['Second of the pair', 'Второе имя пары'],
  addPair: ['Add the pair', 'Добавить пару'],
  removePair: ['Remove the pair %1', 'Убрать пару: %1'],
  pairLeft: ['(no longer on the list)', '(уже нет в списке)'],
  balance: ['Balance', 'Равные составы'],
  noBalance: ['Do not balance', 'Не уравнивать'],
  byLevels: ['By levels that I set', 'По уровням, которые я задам'],
  byColumn: ['By the column “%1”', 'По столбцу «%1»'],
  balanceHint: [
    'Each value is spread over the teams as evenly as it can be.',
    'Каждое значение распределяется по командам как можно ровнее.',
  ],
  avoid: ['New teammates', 'Новые товарищи по команде'],
  avoidHint: [
    'Tick earlier teams, and nobody will be with the same teammate again.',
    'Отметьте прежние составы, и никто не окажется в команде с тем же человеком.',
  ],
  nothingToAvoid: [
    'Once you have made teams, you can choose here not to repeat them.',
    'Когда вы составите команды, здесь можно будет запретить их повторение.',
  ],
  done: ['Done', 'Готово'],

  oddsTitle: ['The odds of repeats', 'Вероятность повторов'],
  oddsLead: [
    'If you pick %2 %{2:time|times} from %1 %{1:name|names}, and the winners stay in the draw:',
    'Если выбирать %2 %{2:раз|раза|раз} из %1 %{1:имени|имён|имён}, не убирая выпавших:',
  ],
  picks: ['Number of picks', 'Сколько раз выбирать'],
  any_repeat: ['Someone comes up twice', 'Кто-то выпадет дважды'],
  same_as_previous: ['A pick repeats the last', 'Выбор повторит предыдущий'],
  given_name_missed: ['A given name is missed', 'Данное имя не выпадет'],
  everyone_picked: ['Everyone is picked', 'Выпадут все'],
  fractions: ['Exact fractions', 'Точные дроби'],
});
