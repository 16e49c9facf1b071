<script lang="ts">
  import { onMount } from 'svelte';
  import { counted, toTenth, whole } from '@shared/base/figures';
  import { messageOf } from '@shared/base/input-error';
  import { TICKS_PER_SECOND } from '@shared/base/ticks';
  import { speedLabel, SPEEDS } from '../../../state/run.svelte';
  import Field from '../../../ui/Field.svelte';
  import Segmented from '../../../ui/Segmented.svelte';
  import Select from '../../../ui/Select.svelte';
  import { photographView } from '../../canvas/photograph';
  import { getEditor } from '../../context';
  import { parseTick } from '../../panels/timeline/parse-tick';
  import { CLIP_FORMATS, planClip, type ClipFormat, type ClipPlan } from './clip-plan';
  import { exportFile } from './export-files';
  import type { ReportProgress } from './export-job.svelte';
  import ExportSheet from './ExportSheet.svelte';
  import { recordClip } from './recording';

  const editor = getEditor();
  const { doc, run, viewport } = editor;

  let { ondone }: { ondone: () => void } = $props();

  const CLIP_SPEEDS = SPEEDS.filter((speed) => speed !== 'max');
  /** In pixels, for the longer side. */
  const SIDES = [480, 640, 960, 1280, 1920];
  const USUAL_TICKS = 10 * TICKS_PER_SECOND;

  const now = run.clock.tick;
  let format = $state<ClipFormat>('webm');
  let from = $state(String(now));
  let to = $state(String(now + USUAL_TICKS));
  let speed = $state(1);
  let longerSide = $state(960);

  const { plan, refusal } = $derived.by((): { plan?: ClipPlan; refusal?: string } => {
    try {
      const first = parseTick(from, now);
      const options = { format, from: first, to: parseTick(to, first), speed, longerSide };
      return { plan: planClip(options, viewport.camera) };
    } catch (error) {
      return { refusal: messageOf(error) };
    }
  });

  function describe({ width, height, ticks, frameSeconds }: ClipPlan): string {
    const length = `${toTenth(ticks.length * frameSeconds)} s in ${counted(ticks.length, 'frame')}`;
    const view =
      run.follows && editor.selection.subject ? 'following the selection' : 'of this view';
    const size = `${whole(width)} × ${whole(height)} pixels`;
    return `${size} ${view}, with its overlays: ${length}. ${run.laterEditsWarning(ticks[0]) ?? ''}`;
  }

  async function save(report: ReportProgress): Promise<void> {
    if (!plan) return;
    const name = `${doc.layout.settings.name} ${plan.ticks[0]}-${plan.ticks.at(-1)}`;
    const clip = await recordClip(editor, plan, report);
    await report(1);
    if (await exportFile(editor, name, format, clip)) ondone();
  }

  onMount(() => {
    if (run.clock.playing) void run.play(false);
  });
</script>

<ExportSheet
  preview={photographView}
  summary={plan ? describe(plan) : ''}
  {refusal}
  action="Save {CLIP_FORMATS[format]}"
  {save}
>
  <Segmented label="Kind of clip" options={CLIP_FORMATS} bind:value={format} />
  <Field label="From tick"><input bind:value={from} /></Field>
  <Field label="To tick"><input bind:value={to} /></Field>
  <Field label="Speed">
    <Select
      label="Speed of the clip"
      value={speed}
      options={CLIP_SPEEDS}
      textOf={speedLabel}
      onchange={(chosen) => (speed = chosen)}
    />
  </Field>
  <Field label="Size">
    <Select
      label="Size of the clip"
      value={longerSide}
      options={SIDES}
      textOf={(side) => `${side} pixels`}
      onchange={(chosen) => (longerSide = chosen)}
    />
  </Field>
</ExportSheet>
