import { describe, expect, it } from 'vitest';
import { checkLayout } from '@main/engine/analysis/checks/check-layout';
import { LayoutBuilder } from '@main/engine/examples/layout-builder';
import { EAST } from '@shared/geometry/heading';
import { applyEdit } from '@shared/layout/edit';
import { networkOf } from '@shared/track/build-network';
import { TrainRun } from '../../../../support/train-run';

function build(lay) {
  const builder = new LayoutBuilder('Check');
  lay(builder.track(0, 1, EAST), builder);
  return builder.finish();
}

const rowsOf = (layout) =>
  checkLayout(layout).problems.map(({ severity, rule }) => `${severity} ${rule}`);

function expectFixed(layout, row) {
  expect(rowsOf(layout)).toEqual([row]);
  applyEdit(layout, checkLayout(layout).problems[0].fix);
  expect(rowsOf(layout)).toEqual([]);
}

describe('a two-way line', () => {
  const line = (...kinds) =>
    build((track) => {
      for (const kind of kinds) track.straight(15)[kind]({ twoWay: true });
      track.straight(5);
    });

  it('lets trains meet head-on between rail signals, also across chain signals', () => {
    expectFixed(line('signal', 'signal', 'signal'), 'warning head-on');
    expectFixed(line('signal', 'chainSignal', 'chainSignal', 'signal'), 'warning head-on');
  });

  it('is sound as one block, or with chain signals', () => {
    expect(rowsOf(line('signal', 'signal'))).toEqual([]);
    expect(rowsOf(line('chainSignal', 'chainSignal', 'chainSignal'))).toEqual([]);
  });
});

describe('a one-way signal on the wrong side', () => {
  it('makes a link run against both of its lines', () => {
    const layout = build((track, builder) => {
      const link = track.straight(5).branch().right().left().straight(2);
      link.reversed().signal();
      link.straight(2).right().left();
      track.straight(10).signal().straight(40);
      builder.track(0, 53, EAST).straight(10).signal().straight(45);
    });
    expectFixed(layout, 'warning wrong-way-link');
  });

  it('is not a passing loop', () => {
    const layout = build((track) => {
      const loop = track.straight(5).branch().right().left().straight(2);
      loop.reversed().signal();
      loop.straight(2).left().right();
      track.straight(15).signal().straight(25);
    });
    expect(rowsOf(layout)).toEqual([]);
  });

  it.each([1, 2, 3])('makes one row, on that signal, as number %i of a line', (wrong) => {
    const layout = build((track) => {
      for (let signal = 0; signal < 6; signal++) {
        track.straight(10);
        (signal === wrong + 1 ? track.reversed() : track).signal();
      }
      track.straight(5);
    });
    expect(checkLayout(layout).problems[0].at).toEqual({ x: 20 * wrong + 40.5, y: -0.5 });
    expectFixed(layout, 'error barred-both-ways');
  });
});

describe('a fork', () => {
  it('is blocked by the tail of a train in a short block behind it', () => {
    const layout = build((track) => {
      track.straight(5).chainSignal().straight(2).branch().straight(5).signal().straight(30);
      track.left(2).signal().straight(3).signal().straight(20);
    });
    expectFixed(layout, 'warning short-exit-block');
  });

  it('may not be divided by a signal 4 tiles behind it, and is by one at 6', () => {
    const fork = (rails) =>
      build((track) => [
        track.straight(5).branch().left(),
        track.straight(rails).signal().straight(9),
      ]);
    expect(rowsOf(fork(2))).toEqual(['warning signal-in-switch']);
    expect(rowsOf(fork(3))).toEqual([]);
  });
});

it('signals divide a scissors crossover at its centre, where its diagonals still exclude each other', () => {
  const crossover = (sign) =>
    build((_, builder) => {
      sign(builder.track(0, 1, EAST).straight(3).right(1).straight(1))
        .straight(1)
        .left(1)
        .straight(3);
      sign(builder.track(0, 7, EAST).straight(3).left(1).straight(1))
        .straight(1)
        .right(1)
        .straight(3);
    });
  const signalled = crossover((track) => track.chainSignal());
  expect(rowsOf(signalled)).toEqual([]);
  expect(networkOf(signalled).blockCount).toBe(2);
  expect(networkOf(crossover((track) => track)).blockCount).toBe(1);
});

describe('a train', () => {
  it.each([
    ['LLLL-CCCCCCCCCCCC', ['warning short-loop'], 1],
    ['LL-CCCC', [], 0],
  ])('of %s on a loop of 87 tiles', (consist, rows, collisions) => {
    const layout = build((track) =>
      track.straight(62).train(consist, ['End']).straight(10).right(12).straight(70).stop('End'),
    );
    expect(new TrainRun(layout).run(1500).totals).toMatchObject({ arrivals: 1, collisions });
    expect(rowsOf(layout)).toEqual(rows);
  });

  it('with two heads leaves from its tail, over a signal that it stands across', () => {
    const shuttle = (consist, signalRails) =>
      build((track) => {
        track.straight(1).oppositeStop('West').straight(20).train(consist, ['East', 'West']);
        track.straight(20).signal().straight(signalRails).stop('East').straight(1);
      });
    expect(rowsOf(shuttle('L-CC-R', 2))).toEqual([]);
    expect(rowsOf(shuttle('L-CC-R', 20))).toEqual(['error unreachable-stop']);
  });

  it('with no track under it is an error, unless the blueprint has no track at all', () => {
    const layout = build((track) => track.straight(20).train('L-C').straight(5));
    const removeRails = (minX) => {
      for (const { id, name, x } of layout.entities.values()) {
        if (name === 'straight-rail' && x > minX) layout.entities.delete(id);
      }
    };
    removeRails(10);
    expect(rowsOf(layout)).toEqual(['error derailed-train']);
    removeRails(-10);
    expect(rowsOf(layout)).toEqual(['warning derailed-train']);
  });
});
