// The three modes: the controls of each, and the request that they make.

import { Hash, ListOrdered, SlidersHorizontal, Users } from 'lucide-preact';
import type { FunctionComponent } from 'preact';
import { useState } from 'preact/hooks';
import { roster, type SchoolClass } from '../../classes/model';
import { currentClass } from '../../classes/store';
import type { Request } from '../../core/client';
import { Button, NumberField, Segmented, Switch, TextField, type Icon } from '../../ui';
import { conditionCount, conditionFields } from './conditions';
import { ConditionsDialog } from './ConditionsDialog';
import { choices, MAX_COUNT } from './state';
import { t } from './strings';

export interface Mode {
  id: 'number' | 'list' | 'teams';
  label: () => string;
  icon: Icon;
  Controls: FunctionComponent;
  /** The words on the button that draws. */
  action: () => string;
  /** Stands in for the result until there is one. */
  invitation: () => string;
  request: (group: SchoolClass) => Request;
}

function NumberControls() {
  const { low, high, numbers, repeats } = choices.value;
  return (
    <>
      <div class="row nowrap">
        <TextField
          class="grow"
          label={t.from()}
          value={low}
          onChange={(text) => choices.patch({ low: text })}
        />
        <TextField
          class="grow"
          label={t.to()}
          value={high}
          onChange={(text) => choices.patch({ high: text })}
        />
      </div>
      <NumberField
        label={t.howMany()}
        value={numbers}
        min={1}
        max={MAX_COUNT}
        onChange={(count) => choices.patch({ numbers: count })}
      />
      <Switch
        label={t.allowRepeats()}
        value={repeats}
        onChange={(on) => choices.patch({ repeats: on })}
      />
    </>
  );
}

function ListControls() {
  const { listAction, picks } = choices.value;
  return (
    <>
      <Segmented
        label={t.whatToDo()}
        hideLabel
        value={listAction}
        onChange={(action) => choices.patch({ listAction: action })}
        options={[
          { value: 'pick', label: t.pickSeveral() },
          { value: 'shuffle', label: t.shuffleAll() },
        ]}
      />
      {listAction === 'pick' && (
        <NumberField
          label={t.howManyNames()}
          value={picks}
          min={1}
          max={MAX_COUNT}
          onChange={(count) => choices.patch({ picks: count })}
        />
      )}
    </>
  );
}

function TeamControls() {
  const { teamsBy } = choices.value;
  const field = teamsBy === 'count' ? 'teamCount' : 'teamSize';
  const [editing, setEditing] = useState(false);
  const conditions = conditionCount(currentClass.value);
  return (
    <>
      <Segmented
        label={t.divideBy()}
        hideLabel
        value={teamsBy}
        onChange={(by) => choices.patch({ teamsBy: by })}
        options={[
          { value: 'count', label: t.byCount() },
          { value: 'size', label: t.bySize() },
        ]}
      />
      <div class="row end nowrap">
        <NumberField
          class="grow"
          label={t[field]()}
          value={choices.value[field]}
          min={1}
          max={MAX_COUNT}
          onChange={(value) => choices.patch({ [field]: value })}
        />
        <Button icon={SlidersHorizontal} onClick={() => setEditing(true)}>
          {conditions > 0 ? t.conditionsCounted(conditions) : t.conditions()}
        </Button>
      </div>
      {editing && <ConditionsDialog group={currentClass.value} onClose={() => setEditing(false)} />}
    </>
  );
}

/** People type spaces between thousands, and word processors turn hyphens into minus signs. */
const typedInteger = (text: string) => text.replace(/\s/g, '').replace(/^[−–]/, '-');

export const MODES: readonly [Mode, ...Mode[]] = [
  {
    id: 'number',
    label: t.number,
    icon: Hash,
    Controls: NumberControls,
    action: t.draw,
    invitation: t.numberInvitation,
    request() {
      const { low, high, numbers, repeats } = choices.value;
      const range = { low: typedInteger(low), high: typedInteger(high) };
      if (!Object.values(range).every((end) => /^-?\d+$/.test(end))) throw new Error(t.notWhole());
      return { command: 'number', ...range, count: numbers, unique: !repeats };
    },
  },
  {
    id: 'list',
    label: t.list,
    icon: ListOrdered,
    Controls: ListControls,
    action: () => t[choices.value.listAction](),
    invitation: t.listInvitation,
    request(group) {
      const { listAction, picks } = choices.value;
      const count = listAction === 'pick' ? picks : undefined;
      return { command: listAction, ...roster(group), count };
    },
  },
  {
    id: 'teams',
    label: t.teams,
    icon: Users,
    Controls: TeamControls,
    action: t.makeTeams,
    invitation: t.teamsInvitation,
    request(group) {
      const { teamsBy, teamCount, teamSize } = choices.value;
      const division = teamsBy === 'count' ? { count: teamCount } : { size: teamSize };
      return { command: 'teams', ...roster(group), ...division, ...conditionFields(group) };
    },
  },
];
