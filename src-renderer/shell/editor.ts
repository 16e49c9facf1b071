import type { Bridge } from '@shared/ipc/bridge';
import { effectOnRun } from '@shared/formats/run/saved-run';
import { Autosave } from '../state/autosave.svelte';
import { PoolClient } from '../state/pool-client';
import { Bookmarks } from '../state/bookmarks.svelte';
import { Books } from '../state/books.svelte';
import { Breakpoints } from '../state/breakpoints.svelte';
import { Caveats } from '../state/caveats.svelte';
import { CollectorSearch } from '../state/collector-search.svelte';
import { Commands } from '../state/commands';
import { ComparisonStore } from '../state/comparison.svelte';
import { DecisionInspector } from '../state/decision.svelte';
import { Dialogs } from '../state/dialogs.svelte';
import { LayoutDocument } from '../state/document.svelte';
import { Highlight } from '../state/highlight.svelte';
import { Ipc } from '../state/ipc';
import { JunctionBench } from '../state/junction.svelte';
import { Keyboard } from '../state/keyboard';
import { LoadTest } from '../state/load-test.svelte';
import { Navigation } from '../state/navigation';
import { Pins } from '../state/pins.svelte';
import { Problems } from '../state/problems.svelte';
import { Ranking } from '../state/ranking.svelte';
import { Run } from '../state/run.svelte';
import { Selection } from '../state/selection.svelte';
import { Panels } from '../state/panels.svelte';
import { Statistics } from '../state/statistics.svelte';
import { TimeTravel } from '../state/time-travel';
import { TimeWindow } from '../state/time-window.svelte';
import { Toasts } from '../state/toasts.svelte';
import { ViewOptions } from '../state/view-options.svelte';
import { Viewport } from '../state/viewport.svelte';
import { Symmetry } from '../tools/edit/symmetry.svelte';
import { createTools } from '../tools/registry';
import { ToolOptions } from '../tools/tool-options.svelte';
import { Toolbox } from '../tools/toolbox.svelte';
import type { Editor, WindowParts } from './context';
import { SpareWorker } from './dialogs/reading/spare-worker';
import { Overlays } from './overlays/overlays.svelte';
import { LayoutTabs } from './tabs/layout-tabs.svelte';
import { PreviewQueue } from './widgets/preview-queue';

// Constructs the stores and connects them. It touches no DOM, so tests can make an editor too.

/** What belongs to one open layout. Its `ipc` addresses its own tab. */
type LayoutParts = Omit<Editor, keyof WindowParts>;

/** A window with one tab, whose blank layout has not been sent to the main process yet. */
export function createWindow(bridge: Bridge, storage: Storage): WindowParts {
  const tabs = new LayoutTabs((tab) => {
    const parts = { ...windowParts, ipc: new Ipc(bridge, tab) };
    const editor = { ...parts, ...createLayoutParts(parts) };
    connectLayout(editor);
    return editor;
  });
  const windowParts: WindowParts = { ...createWindowParts(bridge, storage), tabs };
  connectWindow(windowParts);
  tabs.add();
  return windowParts;
}

function createWindowParts(bridge: Bridge, storage: Storage): Omit<WindowParts, 'tabs'> {
  const ipc = new Ipc(bridge);
  const toasts = new Toasts();
  const poolClient = new PoolClient(ipc);
  return {
    ipc,
    toasts,
    poolClient,
    dialogs: new Dialogs(),
    keyboard: new Keyboard(),
    commands: new Commands(toasts),
    panels: new Panels(storage),
    viewOptions: new ViewOptions(storage),
    ranking: new Ranking(poolClient),
    books: new Books(ipc, storage),
    toolOptions: new ToolOptions(),
    previews: new PreviewQueue(),
    spareWorker: new SpareWorker(),
  };
}

function createLayoutParts(windowParts: WindowParts): LayoutParts {
  const { ipc, toasts, panels, poolClient, toolOptions } = windowParts;
  const doc = new LayoutDocument(ipc, toasts);
  const selection = new Selection(doc);
  const highlight = new Highlight();
  const viewport = new Viewport(doc);
  const run = new Run(ipc, toasts, selection);
  const decision = new DecisionInspector(ipc, toasts, panels, run);
  const navigation = new Navigation(panels, doc, selection, highlight, run, decision);
  const comparison = new ComparisonStore(ipc, panels, doc, highlight, run, decision, navigation);
  const bookmarks = new Bookmarks();
  const breakpoints = new Breakpoints(ipc, toasts, run);
  const symmetry = new Symmetry(doc, viewport);
  const tools = createTools(toolOptions, run, decision);
  const toolbox = new Toolbox(tools, toasts, doc, selection, viewport, run, decision, symmetry);
  return {
    doc,
    selection,
    highlight,
    viewport,
    run,
    decision,
    navigation,
    comparison,
    bookmarks,
    breakpoints,
    symmetry,
    toolbox,
    caveats: new Caveats(ipc, toasts, run),
    pins: new Pins(),
    autosave: new Autosave(ipc, toasts, doc),
    junction: new JunctionBench(poolClient, panels, doc),
    collectorSearch: new CollectorSearch(poolClient, panels, doc),
    loadTest: new LoadTest(poolClient, doc),
    problems: new Problems(ipc, doc),
    statistics: new Statistics(ipc),
    timeWindow: new TimeWindow(run),
    timeTravel: new TimeTravel(
      ipc,
      toasts,
      panels,
      selection,
      highlight,
      run,
      navigation,
      comparison,
      bookmarks,
      breakpoints,
    ),
    overlays: new Overlays(doc, toolbox),
  };
}

function connectWindow({ ipc, commands, poolClient }: WindowParts): void {
  ipc.onNotice('command', ({ command }) => commands.run(command));
  ipc.onNotice('batch-progress', ({ batch, share }) => poolClient.reportProgress(batch, share));
}

function connectLayout(editor: Editor): void {
  const { ipc, toasts, panels, doc, autosave, selection, highlight, viewport, run } = editor;
  const { decision, comparison, bookmarks, breakpoints, junction, timeWindow, timeTravel } = editor;
  const { symmetry, toolbox, caveats, problems, statistics } = editor;

  doc.replaced.on(() => {
    selection.clear();
    run.clear();
    decision.reset();
    bookmarks.clear();
    breakpoints.clear();
    editor.pins.clear();
    junction.reset();
    editor.collectorSearch.reset();
    editor.loadTest.reset();
    caveats.reset();
    problems.clear();
    statistics.trials.reset();
    autosave.reset();
  });
  doc.edited.on((edit) => {
    const effect = effectOnRun(edit);
    selection.dropRemoved();
    if (effect === 'restart') run.handleRestart();
    else run.refresh();
    void decision.probeAgain();
    if (effect !== 'none') comparison.reset();
    if (effect !== 'none') caveats.followLayout();
    junction.followEdit(edit);
    if (effect !== 'none') editor.collectorSearch.markStale();
    if (effect !== 'none') statistics.trials.reset();
    if (effect !== 'none') editor.loadTest.markStale();
    autosave.schedule();
  });
  doc.resent.on(() => {
    run.handleRestart();
    // The worker may be a new one, which has no breakpoints.
    breakpoints.send();
  });
  doc.surfaceOpened.on(() => {
    viewport.fit();
    symmetry.turnOff();
    toolbox.deactivate();
  });

  selection.subjectChanged.on(() => {
    run.refresh();
    decision.reset();
    panels.isScheduleEditorOpen = false;
  });
  highlight.revealRequested.on((box) => viewport.reveal(box));

  run.frameReceived.on(({ clock }) => {
    decision.followSubject();
    caveats.followRun();
    timeWindow.follow(clock.tick);
  });
  run.restarted.on(() => {
    // A probe does not depend on the run's past, so it stays open.
    if (!decision.probed) decision.reset();
    comparison.reset();
    timeWindow.showAll();
    statistics.reset();
  });
  run.found.on((finding) => void toasts.attempt(() => timeTravel.showFinding(finding)));
  ipc.onNotice('worker-stopped', ({ message }) => (run.workerError = message));
}
