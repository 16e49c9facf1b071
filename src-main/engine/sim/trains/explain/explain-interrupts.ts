// A check of a train's interrupts as a decision: why each one fired, or did not.

import { minBy } from '@shared/base/collections';
import { whole } from '@shared/base/figures';
import type { Candidate, Decision, Note, Step, Term } from '@shared/inspect/decision';
import type { Shape } from '@shared/inspect/shapes';
import { CARGO_TERMS, groupsOf, type Interrupt, type ScheduleTerm } from '@shared/trains/schedule';
import { signalText, interruptText, stopText, termLines } from '@shared/trains/schedule-text';
import { bindEntry } from '@shared/trains/wildcards';
import {
  closestTest,
  WAIT_ONLY_TERMS,
  wildcardsOf,
  type InterruptCheck,
  type TriggerTest,
} from '../schedule/interrupts';
import { bindingText, NO_CANDIDATE, roomText, termValue } from '../schedule/term-values';
import { type Situation } from '../schedule/terms';
import { waitsOnAssumedDwell } from '../schedule/waiting';
import { hasRoom } from '../stations';

/** When interrupts are checked, with the text that the decision shows. */
const CHECK_MOMENTS = {
  leaving: 'The train is about to leave a stop.',
  passing: 'The train passes a waypoint.',
  done: 'The train is done at its stop, and has no other to go to.',
  resting: 'The train has nowhere to go, and waits for an interrupt.',
  blocked: 'The train has no path, or its destination is full.',
} as const;

export type CheckMoment = keyof typeof CHECK_MOMENTS;

/** For each interrupt. A wire may carry hundreds of signals. */
const MAX_TESTS_LISTED = 40;

export function triggerValue(situation: Situation, term: ScheduleTerm): string {
  return WAIT_ONLY_TERMS.has(term.type) ? 'only a wait can test this' : termValue(situation, term);
}

function targetNames({ interrupt, binding }: TriggerTest): string[] {
  return interrupt.targets.map((target) => bindEntry(target, binding).station);
}

function stopMarks({ railway }: Situation, names: readonly string[], role: Shape['role']): Shape[] {
  return [...new Set(names)]
    .flatMap((name) => railway.stations.named(name).stops)
    .map(({ entity: { x, y } }) => ({ kind: 'dot', role, at: { x, y } }));
}

/** A count means little without the number that it was compared with. */
function whyFalse(situation: Situation, term: ScheduleTerm): string {
  const value = triggerValue(situation, term);
  const { first, comparator, second } = term.comparison ?? {};
  const isCount = first !== undefined && value.startsWith(`${signalText(first)} is `);
  return isCount && typeof second === 'number'
    ? `${value}, not ${comparator} ${whole(second)}`
    : value;
}

/** The values of the false terms in the AND group that comes closest. */
function whyNot(situation: Situation, { terms, holds }: TriggerTest): string {
  const falseTerms = minBy(
    groupsOf(terms).map((group) => group.filter((term) => !holds[terms.indexOf(term)])),
    ({ length }) => length,
  );
  return [...new Set(falseTerms.map((term) => whyFalse(situation, term)))].join('; ');
}

function labelOf({ interrupt, binding }: TriggerTest): string {
  const candidate = bindingText(binding);
  return interruptText(interrupt) + (candidate && `, for ${candidate}`);
}

function routeText(test: TriggerTest): string {
  return targetNames(test).map(stopText).join(', then ');
}

function testCandidate(situation: Situation, test: TriggerTest): Candidate {
  const { terms, holds, passes } = test;
  const named = terms.flatMap(({ station }, index) => (station && !holds[index] ? station : []));
  return {
    label: labelOf(test),
    cost: null,
    terms: termLines(terms).map((term, index): Term => ({
      term,
      cost: 0,
      holds: holds[index],
      detail: triggerValue(situation, terms[index]),
    })),
    verdict: passes ? `Fired: to ${routeText(test)}` : 'Did not fire',
    shapes: passes
      ? stopMarks(situation, targetNames(test), 'goal')
      : stopMarks(situation, named, 'blocked'),
  };
}

function whyUntested({ isInside, fired }: InterruptCheck, interrupt: Interrupt): string {
  if (interrupt.triggers.length === 0) return 'it has no condition';
  if (interrupt.targets.length === 0) return 'it has no target';
  if (fired && !(isInside && !interrupt.firesInside)) {
    return `${interruptText(fired.interrupt)} is higher in the list`;
  }
  return 'another interrupt has stops to come, and this one may not interrupt it';
}

interface InterruptOutcome {
  readonly candidates: readonly Candidate[];
  /** Why it did not fire. Undefined for the one that did. */
  readonly note: Note | undefined;
}

function verdictOf(check: InterruptCheck, interrupt: Interrupt): InterruptOutcome {
  const { situation } = check;
  const label = interruptText(interrupt);
  const tests = check.tests.filter((test) => test.interrupt === interrupt);
  if (tests.length === 0) {
    const verdict = `Not tested: ${whyUntested(check, interrupt)}`;
    const candidates = [{ label, cost: null, terms: [], verdict, shapes: [] }];
    return { candidates, note: undefined };
  }
  const closest = closestTest(tests);
  const listed = tests.filter((test, index) => index < MAX_TESTS_LISTED || test === closest);
  const candidates = listed.map((test) => testCandidate(situation, test));
  if (closest.passes) return { candidates, note: undefined };
  const unlisted = tests.length - listed.length;
  const text =
    `${label} did not fire: ${whyNot(situation, closest)}.` +
    (unlisted > 0 ? ` ${unlisted} more candidates failed, and are not listed.` : '');
  const { shapes } = candidates[listed.indexOf(closest)];
  return { candidates, note: { tone: 'info', text, shapes } };
}

function firedNotes(situation: Situation, fired: TriggerTest): Note[] {
  const notes = wildcardsOf(fired.interrupt)
    .filter((kind) => fired.binding[kind] === undefined)
    .map((kind): Note => {
      const text = `The ${kind} wildcard stays as it is written: ${NO_CANDIDATE[kind]}.`;
      return { tone: 'info', text };
    });
  const station = situation.railway.stations.named(targetNames(fired)[0]);
  if (station === situation.stop?.station) {
    notes.push({ tone: 'info', text: 'The train already stands at a stop of that name.' });
  } else if (!hasRoom(station)) {
    const text = `An interrupt does not test its target for room: ${roomText(station)}.`;
    notes.push({ tone: station.stops.length > 0 ? 'caution' : 'problem', text });
  }
  return notes;
}

function cargoNotes({ situation: { railway, train }, tests }: InterruptCheck): Note[] {
  const readsCargo = tests.some(({ terms }) => terms.some(({ type }) => CARGO_TERMS.has(type)));
  const hasDwelt = train.state.status === 'wait-station' && waitsOnAssumedDwell(railway, train);
  if (!readsCargo || !hasDwelt) return [];
  const text =
    'The wait at this stop ended on an assumed dwell time, but triggers read the real cargo. ' +
    'If the stop should load or unload, equip it or give it a cargo.';
  return [{ tone: 'caution', text }];
}

function stepOf({ label, verdict, shapes }: Candidate, index: number): Step {
  const key = String(index);
  return {
    label: `${label}. ${verdict}`,
    marks: [{ key, shapes }],
    rows: [{ key, cells: [index + 1, label, verdict] }],
    highlight: [],
  };
}

function noneTestedText(check: InterruptCheck, interrupts: readonly Interrupt[]): string {
  const reasons = interrupts.map(
    (interrupt) => `${interruptText(interrupt)} was not tested: ${whyUntested(check, interrupt)}.`,
  );
  return reasons.join(' ');
}

export function explainInterrupts(check: InterruptCheck, moment: CheckMoment): Decision {
  const { situation, fired } = check;
  const { railway, train } = situation;
  const interrupts = [...new Set(train.spec.schedule.interrupts)];
  const verdicts = interrupts.map((interrupt) => verdictOf(check, interrupt));
  const candidates = verdicts.flatMap((verdict) => verdict.candidates);
  const winner = fired && verdicts[interrupts.indexOf(fired.interrupt)].candidates.at(-1);
  const reasons = verdicts.flatMap(({ note }) => note ?? []);
  const noneFired: Note = {
    tone: 'info',
    text: reasons.map(({ text }) => text).join(' ') || noneTestedText(check, interrupts),
    shapes: reasons.flatMap(({ shapes = [] }) => shapes),
  };
  return {
    title: fired ? `Interrupt: ${interruptText(fired.interrupt)}` : 'No interrupt fires',
    cause: CHECK_MOMENTS[moment],
    costUnit: '',
    headline: fired
      ? {
          tone: 'info',
          text: `${labelOf(fired)}${bindingText(fired.binding) && ','} fired: the train goes to ${routeText(fired)}.`,
          shapes: winner?.shapes,
        }
      : noneFired,
    candidates,
    winner: winner ? candidates.indexOf(winner) : null,
    notes: [...(fired ? [...firedNotes(situation, fired), ...reasons] : []), ...cargoNotes(check)],
    shapes: [{ kind: 'dot', role: 'current', at: railway.nosePoint(train) }],
    table: {
      title: 'From the top of the list',
      columns: ['#', 'Interrupt', 'Result'],
      sortColumn: 0,
    },
    legend: [
      { role: 'current', label: 'The train' },
      { role: 'goal', label: 'Target' },
      { role: 'blocked', label: 'Stop of a false condition' },
    ],
    steps: candidates.map(stepOf),
  };
}
