// A layout's circuits, compiled: networks that hold running sums, and the members on them.
//
// A sum is never worked out afresh. When a member's output changes, the difference is added to its
// networks, and that wakes the members that read the signals concerned.
//
// All that a running combinator touches lies in flat arrays, by member or by network. It is about
// 100 bytes, so thousands of them fit in the CPU cache.

import { grown } from '@shared/base/collections';
import { worksWithoutWire } from '@shared/circuits/behaviour';
import { Wiring, type WireEnd } from '@shared/circuits/wiring';
import { INPUT_CONNECTORS } from '@shared/game/connectors';
import { EVERYTHING, type Counts, type SignalKey } from '@shared/game/signals';
import { entitiesWhere } from '@shared/layout/layout';
import type { Entity, EntityId } from '@shared/layout/records';
import { Agenda, ANY_SIGNAL, type Subscription } from './agenda';
import type { Combinator } from './combinators/combinator';
import { Inputs, type ForcedValues } from './inputs';
import { MemberCompiler, type CircuitContext, type Member } from './member';
import type { SignalId, SignalTable } from './signal-table';
import { SignalVector, VectorStore } from './signal-vector';

// A member's row of `networks`: the two that it reads, and then those that it sends on.
const RED_INPUT = 0;
const GREEN_INPUT = 1;
const OUTPUTS = 2;
const ROW_SIZE = 4;

/** A pending change is a member, a signal and an amount. */
const CHANGE_SIZE = 3;

export class Circuit {
  readonly wiring: Wiring;
  /** In id order. */
  readonly memberList: readonly Member[];
  readonly members: ReadonlyMap<EntityId, Member>;
  readonly agenda: Agenda;
  /** A member's next output is built here. `takeDraft` empties it. */
  readonly draft = new SignalVector();

  /** Stands for a missing wire. Its sum stays empty. */
  private readonly noNetwork: number;
  private readonly sums: VectorStore;
  /** The changes to outputs that have yet to reach the networks. */
  private pending = new Int32Array(CHANGE_SIZE);
  private pendingLength = 0;

  // By member.
  private readonly networks: Int32Array;
  private readonly combinators: readonly (Combinator | undefined)[];
  private readonly forcedInputs: readonly (ForcedValues | undefined)[];
  private readonly forcedOutputs: readonly (ForcedValues | undefined)[];
  private readonly outputs: VectorStore;

  // Cursors.
  private readonly inputs: Inputs;
  private readonly sum: SignalVector;
  private readonly output: SignalVector;

  constructor(
    context: CircuitContext,
    readonly table: SignalTable,
  ) {
    const wiring = (this.wiring = new Wiring(context.layout));
    const compiler = new MemberCompiler(context, table, wiring);
    const takesPart = (entity: Entity): boolean =>
      wiring.entities.has(entity.id) || worksWithoutWire(entity);
    const members = entitiesWhere(context.layout, takesPart).map((entity, index) =>
      compiler.compile(entity, index),
    );
    this.memberList = members;
    this.members = new Map(members.map((member) => [member.entity.id, member]));

    this.noNetwork = wiring.networks.length;
    this.sums = new VectorStore(this.noNetwork + 1);
    this.agenda = new Agenda(
      members.length,
      this.noNetwork,
      members.flatMap((member) => this.subscriptionsOf(member)),
    );
    this.networks = new Int32Array(members.length * ROW_SIZE).fill(this.noNetwork);
    this.combinators = members.map(({ combinator }) => combinator);
    this.forcedInputs = members.map(({ forcedInput }) => forcedInput);
    this.forcedOutputs = members.map(({ forcedOutput }) => forcedOutput);
    this.outputs = new VectorStore(members.length);

    this.inputs = new Inputs(this.sums);
    this.sum = new SignalVector(this.sums);
    this.output = new SignalVector(this.outputs);
    for (const member of members) this.connect(member);
  }

  /** Empty where there is no wire. Valid until the next tick. */
  sumAt(end: WireEnd): SignalVector {
    return new SignalVector(this.sums).moveTo(this.networkAt(end));
  }

  /** Valid until the next call on this circuit. */
  outputOf(member: number): SignalVector {
    return this.output.moveTo(member);
  }

  isCombinator(member: number): boolean {
    return this.combinators[member] !== undefined;
  }

  /** What a member reads. The signals that it does not name are in signal order. */
  countsFor(member: Member): Counts | undefined {
    if (!member.isWired) return undefined;
    const counts = new Map<SignalKey, number>();
    if (member.others !== 'none') this.read(member, this.signalsFor(member), counts);
    this.read(member, member.named, counts);
    return counts;
  }

  /** Drafts a combinator's next output. Returns the tick at which it must run again, if any. */
  evaluate(member: number, tick: number): number | undefined {
    const combinator = this.combinators[member]!;
    const inputs = this.inputsOf(member);
    combinator.evaluate(inputs, this.draft, tick, this.outputOf(member));
    return combinator.nextRun?.(inputs, tick);
  }

  /** Makes the draft a member's output, after forced values. Nobody hears it before `publish`. */
  takeDraft(member: number): void {
    const { draft, pendingLength } = this;
    const forced = this.forcedOutputs[member];
    if (forced) for (const [signal, value] of forced) draft.set(signal, value);
    const output = this.outputOf(member);
    let inOutput = 0;
    let inDraft = 0;
    while (inOutput < output.size || inDraft < draft.size) {
      const old = inOutput < output.size ? output.signalAt(inOutput) : this.table.keys.length;
      const signal = inDraft < draft.size ? Math.min(old, draft.signalAt(inDraft)) : old;
      const was = old === signal ? output.valueAt(inOutput++) : 0;
      const isKept = inDraft < draft.size && draft.signalAt(inDraft) === signal;
      const change = ((isKept ? draft.valueAt(inDraft++) : 0) - was) | 0;
      if (change !== 0) this.addPending(member, signal, change);
    }
    if (this.pendingLength > pendingLength) output.copy(draft);
    draft.clear();
  }

  /** Adds the changes of all outputs to their networks. Returns whether there were any. */
  publish(): boolean {
    const { pending, pendingLength, networks, agenda } = this;
    for (let at = 0; at < pendingLength; at += CHANGE_SIZE) {
      const member = pending[at];
      const signal = pending[at + 1];
      const isMembersFirst = at === 0 || pending[at - CHANGE_SIZE] !== member;
      for (let column = OUTPUTS; column < ROW_SIZE; column++) {
        const network = networks[member * ROW_SIZE + column];
        if (network === this.noNetwork) break;
        this.sum.moveTo(network).add(signal, pending[at + 2]);
        if (isMembersFirst) agenda.wakeReaders(network, ANY_SIGNAL);
        agenda.wakeReaders(network, signal);
      }
    }
    this.pendingLength = 0;
    return pendingLength > 0;
  }

  private addPending(member: number, signal: SignalId, change: number): void {
    const at = this.pendingLength;
    if (at === this.pending.length) {
      this.pending = grown(this.pending, 2 * at);
    }
    const { pending } = this;
    pending[at] = member;
    pending[at + 1] = signal;
    pending[at + 2] = change;
    this.pendingLength += CHANGE_SIZE;
  }

  private inputsOf(member: number): Inputs {
    const { networks } = this;
    const row = member * ROW_SIZE;
    const forced = this.forcedInputs[member];
    return this.inputs.moveTo(networks[row + RED_INPUT], networks[row + GREEN_INPUT], forced);
  }

  private read(member: Member, signals: readonly SignalId[], into: Map<SignalKey, number>): void {
    const { behaviour, index } = member;
    const inputs = this.inputsOf(index);
    const ownCopies = member.ignoresOwnOutput ? this.timesHeard(member) : 0;
    for (const signal of signals) {
      const key = this.table.keys[signal];
      const hearsItself = ownCopies > 0 && !behaviour.forcedInput.has(key);
      const own = hearsItself ? ownCopies * this.outputOf(index).get(signal) : 0;
      const value = (inputs.get(signal, behaviour.inputWires) - own) | 0;
      if (value !== 0) into.set(key, value);
    }
  }

  /** How many of the wires that it reads it also sends on. */
  private timesHeard({ entity, behaviour }: Member): number {
    return this.wiring.inputsOf(entity, behaviour.inputWires & behaviour.outputWires).length;
  }

  /** In signal order. Its own output may have cancelled a signal that it would otherwise read. */
  private signalsFor({ index, behaviour, others, ignoresOwnOutput }: Member): SignalId[] {
    const { table } = this;
    const inputs = this.inputsOf(index);
    const present =
      others === 'all'
        ? table.sorted(inputs.all(behaviour.inputWires))
        : table.sort(inputs.positive(behaviour.inputWires));
    if (!ignoresOwnOutput) return present;
    return table.sort([...new Set([...present, ...table.sorted(this.outputOf(index))])]);
  }

  private networkAt({ entity, connector }: WireEnd): number {
    return this.wiring.networkAt(entity, connector)?.index ?? this.noNetwork;
  }

  /** Fills in its row of `networks`. */
  private connect({ index, entity, behaviour }: Member): void {
    const row = INPUT_CONNECTORS.map((connector) =>
      this.networkAt({ entity: entity.id, connector }),
    );
    for (const network of this.wiring.outputsOf(entity, behaviour.outputWires))
      row.push(network.index);
    this.networks.set(row, index * ROW_SIZE);
  }

  private subscriptionsOf({
    index,
    entity,
    uses,
    combinator,
    isControlled,
  }: Member): Subscription[] {
    if (!combinator && !isControlled) return [];
    return uses.flatMap(({ signal: key, wires }) => {
      const signal = key === EVERYTHING ? ANY_SIGNAL : this.table.idOf(key);
      const networks = this.wiring.inputsOf(entity, wires);
      return networks.map(({ index: network }) => ({ network, signal, member: index }));
    });
  }
}
