import { defineStrings } from '../i18n/define';

export const t = defineStrings({
  close: ['Close', 'Закрыть'],
  dismiss: ['Dismiss', 'Скрыть'],
  cancel: ['Cancel', 'Отмена'],
  working: ['Working', 'Идёт вычисление'],
  less: ['Less', 'Меньше'],
  more: ['More', 'Больше'],
  copied: ['Copied', 'Скопировано'],
  notCopied: [
    'The browser did not allow copying. Select the text and copy it yourself.',
    'Браузер не разрешил копирование. Выделите текст и скопируйте его сами.',
  ],
});
