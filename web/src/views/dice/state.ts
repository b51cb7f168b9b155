import * as v from 'valibot';
import { createStore } from '../../storage/store';
import { MEASURES } from './reply';

const SettingsSchema = v.object({
  program: v.string(),
  view: v.picklist([...MEASURES, 'summary']),
  fractions: v.boolean(),
});

export type Settings = v.InferOutput<typeof SettingsSchema>;

export const store = createStore('dice', SettingsSchema, {
  program: '3d6\n4d6kh3\n2d10',
  view: 'normal',
  fractions: false,
});
