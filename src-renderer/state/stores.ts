import { getContext } from 'svelte';
import type { Autosave } from './autosave.svelte';
import type { PoolClient } from './pool-client';
import type { Bookmarks } from './bookmarks.svelte';
import type { Books } from './books.svelte';
import type { Breakpoints } from './breakpoints.svelte';
import type { Caveats } from './caveats.svelte';
import type { CollectorSearch } from './collector-search.svelte';
import type { Commands } from './commands';
import type { ComparisonStore } from './comparison.svelte';
import type { DecisionInspector } from './decision.svelte';
import type { Dialogs } from './dialogs.svelte';
import type { LayoutDocument } from './document.svelte';
import type { Highlight } from './highlight.svelte';
import type { Ipc } from './ipc';
import type { JunctionBench } from './junction.svelte';
import type { Keyboard } from './keyboard';
import type { LoadTest } from './load-test.svelte';
import type { Navigation } from './navigation';
import type { Pins } from './pins.svelte';
import type { Problems } from './problems.svelte';
import type { Ranking } from './ranking.svelte';
import type { Run } from './run.svelte';
import type { Selection } from './selection.svelte';
import type { Panels } from './panels.svelte';
import type { Statistics } from './statistics.svelte';
import type { TimeTravel } from './time-travel';
import type { TimeWindow } from './time-window.svelte';
import type { Toasts } from './toasts.svelte';
import type { ViewOptions } from './view-options.svelte';
import type { Viewport } from './viewport.svelte';

// The types of the stores in this folder. `shell/editor.ts` constructs and connects them.

/** There is one of each in a window. */
export interface WindowStores {
  readonly ipc: Ipc;
  readonly toasts: Toasts;
  readonly dialogs: Dialogs;
  readonly keyboard: Keyboard;
  readonly commands: Commands;
  readonly panels: Panels;
  readonly viewOptions: ViewOptions;
  readonly poolClient: PoolClient;
  readonly ranking: Ranking;
  readonly books: Books;
}

/** There is one of each for an open layout. They may use the window's, but not the reverse. */
export interface LayoutStores {
  readonly doc: LayoutDocument;
  readonly autosave: Autosave;
  readonly selection: Selection;
  readonly highlight: Highlight;
  readonly viewport: Viewport;
  readonly run: Run;
  readonly caveats: Caveats;
  readonly decision: DecisionInspector;
  readonly navigation: Navigation;
  readonly comparison: ComparisonStore;
  readonly bookmarks: Bookmarks;
  readonly breakpoints: Breakpoints;
  readonly pins: Pins;
  readonly junction: JunctionBench;
  readonly collectorSearch: CollectorSearch;
  readonly loadTest: LoadTest;
  readonly problems: Problems;
  readonly statistics: Statistics;
  readonly timeWindow: TimeWindow;
  readonly timeTravel: TimeTravel;
}

export type Stores = WindowStores & LayoutStores;

/** The key of the editor in Svelte's context. Each folder sees as much of it as it may import. */
export const EDITOR_CONTEXT = Symbol('editor');

/** Call it while a component initialises. */
export function getStores(): Stores {
  return getContext(EDITOR_CONTEXT);
}
