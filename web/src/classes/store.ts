import { computed, signal } from '@preact/signals';
import * as v from 'valibot';
import { createStore } from '../storage/store';
import { ClassSchema, newClass, type SchoolClass } from './model';
import { t } from './strings';

const saved = createStore('classes', v.array(ClassSchema), []);

// Each tab keeps its own choice, so that the one on the projector is not switched from another.
const lastChosen = createStore('current-class', v.string(), '');
const chosen = signal(lastChosen.value);

/** A first visit has something to spin. It is saved, like any class, once it is used. */
const sample = computed((): SchoolClass => ({
  ...newClass('', t.sampleNames().split(', ')),
  id: 'sample',
}));

const orSample = (list: SchoolClass[]) => (list.length > 0 ? list : [sample.value]);

export const allClasses = computed(() => orSample(saved.value));

export const currentClass = computed(
  () =>
    allClasses.value.find(({ id }) => id === chosen.value) ?? allClasses.value[0] ?? sample.value,
);

export function titleOf(group: SchoolClass): string {
  return group.title || t.myClass();
}

export function chooseClass(id: string): void {
  chosen.value = id;
  lastChosen.update(() => id);
}

/** `change` gets the class as it is now, which another tab may have edited. */
export function updateClass(id: string, change: (old: SchoolClass) => Partial<SchoolClass>): void {
  saved.update((list) =>
    orSample(list).map((group) => (group.id === id ? { ...group, ...change(group) } : group)),
  );
}

/** Adds classes after the saved ones, and shows the first of them. */
export function addClasses(...groups: SchoolClass[]): void {
  saved.update((list) => {
    const titles = new Set(list.map(titleOf));
    const added = groups.map((group) => {
      let title = titleOf(group);
      for (let copy = 2; titles.has(title); copy++) title = `${titleOf(group)} (${copy})`;
      titles.add(title);
      return title === titleOf(group) ? group : { ...group, title };
    });
    return [...list, ...added];
  });
  if (groups[0]) chooseClass(groups[0].id);
}

export function removeClass(id: string): void {
  saved.update((list) => list.filter((group) => group.id !== id));
}
