import type { SimulationParams, SimulationRequest } from '@shared/protocol/simulation-requests';
import { tuneEngine } from '../../tune-engine';
import { answerRequests } from '../worker-line';
import { SimulationHost } from './simulation-host';

tuneEngine();

const host = new SimulationHost(() => performance.now());
let sliceIsPlanned = false;

function runSlice(): void {
  sliceIsPlanned = false;
  host.playback.runSlice();
  planSlice();
}

function planSlice(): void {
  if (sliceIsPlanned || !host.playback.isBusy) return;
  sliceIsPlanned = true;
  const { restMs } = host.playback;
  if (restMs > 0) setTimeout(runSlice, restMs);
  else setImmediate(runSlice);
}

answerRequests((name: SimulationRequest, params: SimulationParams[SimulationRequest]) => {
  const reply = host.answer(name, params);
  planSlice();
  return reply;
});
