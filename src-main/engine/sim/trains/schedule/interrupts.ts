// Tests a train's interrupts. Nothing here changes any state.

import { maxBy } from '@shared/base/collections';
import {
  CARGO_TERMS,
  ROOM_TERMS,
  groupsOf,
  isComplete,
  someGroupPasses,
  type Interrupt,
  type ScheduleTerm,
} from '@shared/trains/schedule';
import {
  bindingsOf,
  bindTerm,
  comparedWildcards,
  wildcardsIn,
  type Binding,
  type WildcardKind,
} from '@shared/trains/wildcards';
import { isCargoSimulated } from '../cargo';
import type { Railway } from '../railway';
import type { Train } from '../train';
import { candidatesOf, termHolds, type Situation } from './terms';
import { situationOf } from './waiting';

/** An interrupt's triggers, tested with one binding of its wildcards. */
export interface TriggerTest {
  readonly interrupt: Interrupt;
  readonly binding: Binding;
  /** The triggers with the binding filled in, and whether each holds. */
  readonly terms: readonly ScheduleTerm[];
  readonly holds: readonly boolean[];
  readonly passes: boolean;
}

/** One pass down the list of interrupts, up to the first test that passes. */
export interface InterruptCheck {
  readonly situation: Situation;
  /** An interrupt has stops to come, so only those that may fire inside one were tested. */
  readonly isInside: boolean;
  readonly tests: readonly TriggerTest[];
  readonly fired: TriggerTest | undefined;
}

/** These count from an arrival, so only wait conditions have them. */
export const WAIT_ONLY_TERMS = new Set(['time', 'inactivity']);

const wildcardCache = new WeakMap<Interrupt, readonly WildcardKind[]>();

/** A wildcard is bound even if only a target uses it. */
export function wildcardsOf(interrupt: Interrupt): readonly WildcardKind[] {
  let kinds = wildcardCache.get(interrupt);
  if (!kinds)
    wildcardCache.set(interrupt, (kinds = wildcardsIn(interrupt.triggers, interrupt.targets)));
  return kinds;
}

/** A comparison of a wildcard that has no candidate is false. */
function triggerHolds(situation: Situation, term: ScheduleTerm): boolean {
  if (WAIT_ONLY_TERMS.has(term.type) || termHolds(situation, term) !== true) return false;
  return comparedWildcards(term).length === 0;
}

/** Tries each binding in turn, up to the first that passes. */
export function triggerTestsOf(situation: Situation, interrupt: Interrupt): TriggerTest[] {
  const tests: TriggerTest[] = [];
  const bindings = bindingsOf(wildcardsOf(interrupt), (kind) => candidatesOf(situation, kind));
  for (const binding of bindings) {
    const terms = interrupt.triggers.map((term) => bindTerm(term, binding));
    const holds = terms.map((term) => triggerHolds(situation, term));
    const passes = someGroupPasses(terms, (_, index) => holds[index]);
    tests.push({ interrupt, binding, terms, holds, passes });
    if (passes) break;
  }
  return tests;
}

/** The test that passes, or else the one with the most true terms. */
export function closestTest(tests: readonly TriggerTest[]): TriggerTest {
  return maxBy(tests, ({ passes, holds }) => (passes ? Infinity : holds.filter(Boolean).length));
}

export function checkInterrupts(situation: Situation, isInside: boolean): InterruptCheck {
  const tests: TriggerTest[] = [];
  for (const interrupt of situation.train.spec.schedule.interrupts) {
    if (!isComplete(interrupt) || (isInside && !interrupt.firesInside)) continue;
    for (const test of triggerTestsOf(situation, interrupt)) {
      tests.push(test);
      if (test.passes) return { situation, isInside, tests, fired: test };
    }
  }
  return { situation, isInside, tests, fired: undefined };
}

/** Whether the term may change while the train stands still. */
function isVolatile({ railway, train, stop }: Situation, { type }: ScheduleTerm): boolean {
  if (type === 'circuit') return stop?.signals !== undefined;
  if (CARGO_TERMS.has(type)) return stop !== undefined && isCargoSimulated(railway, train);
  return ROOM_TERMS.has(type);
}

/** The check that a standing train with nowhere to go would make now. */
export function checkAtRest(railway: Railway, train: Train): InterruptCheck {
  const isInside = train.isWaitingForPath && train.isTemporary(train.state.recordIndex);
  return checkInterrupts(situationOf(railway, train), isInside);
}

/** Whether signals, cargo or other trains could yet make an interrupt fire that did not. */
export function mayFireLater({ situation, tests, fired }: InterruptCheck): boolean {
  return tests.some(
    (test) =>
      test !== fired &&
      groupsOf(test.terms).some((group) =>
        group.every((term) => isVolatile(situation, term) || triggerHolds(situation, term)),
      ),
  );
}
