<script lang="ts">
  import { grow } from '@shared/geometry/box';
  import { visibleBox } from '@shared/paint/camera';
  import { getEditor } from '../context';
  import FindDialog from '../dialogs/FindDialog.svelte';
  import LayersMenu from '../overlays/LayersMenu.svelte';
  import Legend from '../overlays/Legend.svelte';
  import OverlayChips from '../overlays/OverlayChips.svelte';
  import SplitCanvas from './SplitCanvas.svelte';
  import LessonBanner from './LessonBanner.svelte';
  import Minimap from './Minimap.svelte';
  import NoteBanner from './NoteBanner.svelte';
  import { listenToPanKeys } from './pan-keys';
  import StatusLine from './StatusLine.svelte';
  import SurfaceTabs from './SurfaceTabs.svelte';
  import WireCard from './WireCard.svelte';

  /** A frame holds a little more than is seen, so that nothing pops in at the edge of a pan. */
  const FRAME_MARGIN_PIXELS = 80;

  const editor = getEditor();
  const { dialogs, commands, viewOptions, doc, highlight, viewport, run, toolbox, overlays } =
    editor;

  const Controls = $derived(toolbox.active.controls);
  const editsWarning = $derived(run.laterEditsWarning(run.clock.tick));

  $effect(() => listenToPanKeys(editor));
  $effect(() =>
    commands.bind({
      fit: () => viewport.fit(),
      find: () => dialogs.show(FindDialog, {}),
      toggleGrid: () => viewOptions.toggle('grid'),
      toggleChunks: () => viewOptions.toggle('chunks'),
      toggleMinimap: () => viewOptions.toggle('minimap'),
    }),
  );

  $effect(() => {
    const { camera } = viewport;
    const { pixelsPerTile } = camera;
    const box = grow(visibleBox(camera), FRAME_MARGIN_PIXELS / pixelsPerTile);
    run.setView({ surface: doc.surfaceId, box, pixelsPerTile, overlays: overlays.live });
  });

  $effect(() => {
    highlight.pointer = viewport.pointer && {
      at: viewport.pointer,
      pickRadius: viewport.pickRadius * 2,
    };
  });
</script>

<section aria-label="Canvas">
  <LessonBanner />
  <NoteBanner />
  <div class="view">
    <SplitCanvas />
    <header>
      <div class="chips">
        <SurfaceTabs />
        <OverlayChips />
        <LayersMenu />
      </div>
      {#if Controls}<div class="options"><Controls /></div>{/if}
      {#if editsWarning}<p role="note">{editsWarning}</p>{/if}
    </header>
    <Legend />
    <WireCard />
    {#if viewOptions.minimap}<Minimap />{/if}
  </div>
  <StatusLine />
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    width: 100%;
    min-width: 0;
    height: 100%;
  }

  .view {
    position: relative;
    flex: 1;
    min-height: 0;
  }

  header {
    position: absolute;
    inset: 8px 8px auto;
    pointer-events: none;
  }

  .chips {
    display: flex;
    align-items: flex-start;
    gap: 12px;
  }

  .options {
    width: fit-content;
    margin-top: 6px;
    padding: 6px 10px;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);
    background: var(--panel);
    pointer-events: auto;
  }

  /* Below the captions of compared runs. */
  p {
    width: fit-content;
    margin: 38px auto 0;
    padding: 3px 10px;
    border: 1px solid var(--caution);
    border-radius: var(--radius);
    background: var(--panel);
    color: var(--caution);
  }
</style>
