<script lang="ts">
  import type { Closable } from '../../state/dialogs.svelte';
  import { keymap, SCROLL_MODES, type ScrollMode } from '../../state/keymap.svelte';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Section from '../../ui/Section.svelte';
  import Select from '../../ui/Select.svelte';
  import { getEditor } from '../context';
  import KeyBinding from './KeyBinding.svelte';
  import { actionsIn, shortcutGroups } from './shortcuts';

  const SCROLLING: Record<ScrollMode, string> = {
    automatic: 'A wheel zooms, a trackpad pans',
    zoom: 'Scrolling always zooms',
    pan: 'Scrolling always pans',
  };

  const { toolbox } = getEditor();

  let { onclose }: Closable = $props();

  const groups = $derived(shortcutGroups(toolbox.tools));
  const all = $derived(actionsIn(groups));
</script>

<Dialog title="Keys" width={1400} {onclose}>
  <div>
    <div class="columns">
      {#each groups as { title, rows } (title)}
        <div class="group">
          <Section {title}>
            <div>
              {#each rows as row, index (index)}
                {const conflicts = $derived('id' in row ? keymap.conflictsOf(row, all) : [])}
                <p class={{ detail: row.tool }}>
                  {row.label.replace('…', '')}
                  {#if 'id' in row}
                    <KeyBinding action={row} hasConflict={conflicts.length > 0} />
                  {:else}
                    <span class="gesture faint">{row.gesture}</span>
                  {/if}
                </p>
                {#if conflicts.length > 0}
                  <p class="conflict" role="alert">
                    Also the key of {conflicts.map(({ label }) => `“${label}”`).join(', ')}
                  </p>
                {/if}
              {/each}
            </div>
          </Section>
        </div>
      {/each}
    </div>
  </div>
  {#snippet actions()}
    <span class="help faint">Click a key, and press the one that you want. Esc cancels.</span>
    <Select
      label="Scrolling"
      value={keymap.scroll}
      options={SCROLL_MODES}
      textOf={(mode) => SCROLLING[mode]}
      onchange={(mode) => (keymap.scroll = mode)}
    />
    <Button disabled={keymap.isDefault} onclick={() => keymap.reset()}>Reset all</Button>
  {/snippet}
</Dialog>

<style>
  .columns {
    columns: 240px;
    gap: 24px;
    orphans: 1;
    widows: 1;
    font-size: var(--small);
  }

  /* Not `break-inside`: balancing the columns would then lay out every row again in each pass. */
  .group {
    display: inline-block;
    width: 100%;
    padding-bottom: 14px;
    vertical-align: top;
  }

  .detail {
    padding-left: 12px;
    color: var(--text-soft);
  }

  p {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: 12px;
    padding: 1px 0;
  }

  .gesture {
    text-align: right;
  }

  .conflict {
    justify-content: flex-end;
    color: var(--problem);
  }

  .help {
    flex: 1;
    align-self: center;
  }
</style>
