import * as v from 'valibot';
import { ReceiptSchema } from '../../../draws/receipt';
import { createStore } from '../../../storage/store';

const Commitment = v.looseObject({ method: v.string(), fingerprint: v.string() });

export const KINDS = ['pick', 'shuffle', 'teams'] as const;

const Plan = v.object({ kind: v.picklist(KINDS), count: v.number(), dice: v.number() });

const Schema = v.object({
  plan: Plan,
  /** Set once the list and the rules are fixed. A reload must not offer a second try. */
  fixed: v.optional(
    v.object({
      commitment: Commitment,
      source: v.string(),
      present: v.number(),
      entropy: v.string(),
      receipt: v.optional(ReceiptSchema),
    }),
  ),
});

export type Commitment = v.InferOutput<typeof Commitment>;
export type Fixed = NonNullable<v.InferOutput<typeof Schema>['fixed']>;

/** Ten dice have 60 million outcomes: too many for an organiser to have prepared for. */
export const witnessed = createStore('witnessed', Schema, {
  plan: { kind: 'pick', count: 1, dice: 10 },
});

export function updateFixed(fields: Partial<Fixed>): void {
  witnessed.update((old) => ({ ...old, fixed: old.fixed && { ...old.fixed, ...fields } }));
}
