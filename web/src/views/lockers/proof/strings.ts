import { defineStrings } from '../../../i18n/define';

export const t = defineStrings({
  claim: ['Why no strategy does better', 'Почему лучшей стратегии нет'],
  openGame: [
    'Curtin and Warshauer compare the puzzle with an easier game, in which boxes stay open. Players go in turn. Anyone whose token is not yet showing opens boxes until it appears, and the team wins if nobody opened more than k.',
    'Кёртин и Уоршауэр сравнивают задачу с более лёгкой игрой, где ящики остаются открытыми. Игроки ходят по очереди. Тот, чьего жетона ещё не видно, открывает ящики, пока его не найдёт. Команда побеждает, если никто не открыл больше k.',
  ],
  noHarder: ['The open game is no harder', 'Открытая игра не труднее'],
  noHarderStory: [
    'Take any strategy for the real puzzle, and skip the boxes that are already open. Every layout that won before still wins.',
    'Возьмите любую стратегию для исходной задачи и пропускайте уже открытые ящики. Каждая выигрышная раскладка останется выигрышной.',
  ],
  same: ['In the open game, strategy does not matter', 'В открытой игре стратегия не важна'],
  sameStory: [
    'Write down the tokens in the order found. Whatever the strategy, each such record comes from exactly one layout, and the record alone shows how many boxes each player opened.',
    'Запишите жетоны в том порядке, в каком их нашли. При любой стратегии каждая такая запись получается ровно из одной раскладки, а по самой записи видно, сколько ящиков открыл каждый игрок.',
  ],
  paired: [
    'It has as many wins as cycle-following',
    'Побед в ней столько же, сколько при поиске по циклам',
  ],
  pairedStory: [
    'Read each player’s piece of the record as a cycle. That pairs records with layouts, one to one, and pieces of at most k tokens with cycles of at most k boxes.',
    'Прочтите часть записи, сделанную каждым игроком, как цикл. Так записи взаимно однозначно сопоставляются раскладкам, а части не длиннее k — циклам не длиннее k.',
  ],
  conclusion: [
    'So no strategy wins more often than cycle-following.',
    'Значит, ни одна стратегия не выигрывает чаще, чем поиск по циклам.',
  ],

  check: [
    'Check every layout of %1 %{1:box|boxes}',
    'Проверить все раскладки %1 %{1:ящика|ящиков|ящиков}',
  ],
  noHarderCount: [
    'Real wins that were open wins too: %1 of %2.',
    'Обычных побед, которые остались победами в открытой игре: %1 из %2.',
  ],
  sameCount: [
    'Random strategies tried: %1, on %2 %{2:layout|layouts}. Fewest wins: %3. Most wins: %4.',
    'Случайных стратегий: %1, каждая на %2 %{2:раскладке|раскладках|раскладках}. Наименьшее число побед: %3, наибольшее: %4.',
  ],
  pairedCount: [
    'Open wins that found a partner of their own: %1 of %2.',
    'Побед в открытой игре, которым нашлась своя пара: %1 из %2.',
  ],
  holds: [
    'All three steps hold. Cycle-following wins %1 of %2 %{2:layout|layouts}, and no strategy wins more.',
    'Все три шага подтвердились. Поиск по циклам выигрывает %1 из %2 %{2:раскладки|раскладок|раскладок}, и ни одна стратегия не выигрывает больше.',
  ],
  fails: [
    'A step did not hold. That is a fault in this program: please report it.',
    'Один из шагов не подтвердился. Это ошибка в программе, пожалуйста, сообщите о ней.',
  ],

  bijection: ['Step 3, live', 'Шаг 3 вживую'],
  another: ['Shuffle', 'Перемешать'],
  swapHint: [
    'Press two tokens in a row to swap them, and watch the other row follow.',
    'Нажмите на два жетона в одном ряду, чтобы поменять их местами: другой ряд изменится следом.',
  ],
  record: ['Record', 'Запись'],
  layout: ['Layout', 'Раскладка'],
  recordStory: [
    'A record, cut where each player finds their token',
    'Запись, разрезанная там, где игроки находят свои жетоны',
  ],
  cyclesStory: ['Its pieces, read as cycles', 'Её части, прочитанные как циклы'],
  layoutStory: [
    'The layout with those cycles: each box holds the next token',
    'Раскладка с такими циклами: в каждом ящике лежит следующий жетон',
  ],
  tokenInBox: ['%1, in box %2', '%1, в ящике %2'],
  bothWin: [
    'The longest piece, and so the longest cycle, has length %1. With %2 %{2:try|tries}, both games are won.',
    'Длина самой длинной части, а значит и цикла, — %1. С %2 %{2:попыткой|попытками|попытками} обе игры выиграны.',
  ],
  bothLose: [
    'The longest piece, and so the longest cycle, has length %1. With %2 %{2:try|tries}, both games are lost.',
    'Длина самой длинной части, а значит и цикла, — %1. С %2 %{2:попыткой|попытками|попытками} обе игры проиграны.',
  ],
});
