import { defineStrings } from '../../i18n/define';

export const t = defineStrings({ title: ['History', 'История'] });
