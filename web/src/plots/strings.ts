import { defineStrings } from '../i18n/define';

export const t = defineStrings({
  copy: ['Copy the whole fraction', 'Скопировать дробь целиком'],
});
