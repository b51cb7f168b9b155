import { defineStrings } from '../../i18n/define';

export const t = defineStrings({
  title: ['History', 'История'],
  heading: ['History and trust', 'История и доверие'],

  results: ['Results', 'Результаты'],
  resultsLead: [
    'The last 20 results stay in this browser, and nowhere else.',
    'Последние 20 результатов хранятся только в этом браузере.',
  ],
  resultCount: ['%1 %{1:result|results}', '%1 %{1:результат|результата|результатов}'],
  noResults: [
    'Spin the wheel or make teams, and the result will appear here with its receipt.',
    'Покрутите колесо или составьте команды, и результат появится здесь вместе с квитанцией.',
  ],
  check: ['Verify', 'Проверить'],
  clear: ['Clear', 'Очистить'],
  cleared: ['The history is cleared.', 'История очищена.'],
  undo: ['Undo', 'Отменить'],

  verify: ['Verify', 'Проверка'],
  verifyLead: [
    'Replay a receipt from this page or from the command line.',
    'Повторите жеребьёвку по квитанции с этой страницы или из командной строки.',
  ],
  receipt: ['Receipt', 'Квитанция'],
  pasteReceipt: [
    'Paste a receipt, or drop its file here.',
    'Вставьте квитанцию или перетащите сюда её файл.',
  ],
  tooLongToShow: ['This receipt is too long to show.', 'Квитанция слишком длинна для показа.'],
  openReceipt: ['Open a receipt', 'Открыть квитанцию'],
  dropReceipt: ['Drop the receipt here', 'Отпустите файл с квитанцией'],
  receiptTooLarge: [
    'The page reads receipts of up to %1 MB. Check this one on the command line.',
    'Страница читает квитанции размером до %1 МБ. Проверьте эту в командной строке.',
  ],
  unreadable: ['The file cannot be read.', 'Не удаётся прочитать файл.'],
  announced: ['Announced fingerprint', 'Объявленный отпечаток'],
  announcedHint: [
    'For a witnessed draw only: the one shown before the dice were rolled.',
    'Только для жребия при свидетелях: тот, что показали до броска кубиков.',
  ],
  verifyInvitation: [
    'A receipt holds the list, the rules and the random seed of a draw. From those, the same result must come out again.',
    'В квитанции записаны список, правила и случайное зерно жеребьёвки. По ним должен снова получиться тот же результат.',
  ],
  valid: ['The receipt is valid.', 'Квитанция верна.'],
  invalid: ['The receipt is not valid.', 'Квитанция неверна.'],
  fingerprint: ['Fingerprint', 'Отпечаток'],
  publicInput: ['Public input: %1', 'Публичные данные: %1'],

  witnessed: ['Witnessed draw', 'При свидетелях'],
  witnessedLead: [
    'For when the result matters, and everyone should see that it is fair.',
    'Когда результат важен и все должны видеть, что он честный.',
  ],
});
