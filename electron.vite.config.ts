import { join } from 'node:path';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'electron-vite';
import { INLINED_CONSTANTS } from './scripts/lib/bundle.js';
import { ALIASES, OUT, ROOT } from './scripts/lib/project.js';

// The runtimes of Electron 41, the oldest that the app supports.
const NODE = 'node24';
const CHROME = 'chrome146';

const resolve = { alias: ALIASES };

export default defineConfig({
  main: {
    resolve,
    build: {
      target: NODE,
      outDir: join(OUT, 'main'),
      rollupOptions: {
        input: { index: join(ROOT, 'src-main/app/main.ts') },
        output: INLINED_CONSTANTS,
      },
    },
  },
  preload: {
    resolve,
    build: {
      target: NODE,
      outDir: join(OUT, 'preload'),
      rollupOptions: {
        input: { index: join(ROOT, 'src-main/app/preload.ts') },
        // A sandboxed preload script cannot be an ES module.
        output: { format: 'cjs', entryFileNames: '[name].cjs' },
      },
    },
  },
  renderer: {
    root: join(ROOT, 'src-renderer'),
    resolve,
    plugins: [svelte({ configFile: join(ROOT, 'svelte.config.js') })],
    build: {
      target: CHROME,
      outDir: join(OUT, 'renderer'),
      emptyOutDir: true,
      rollupOptions: {
        input: join(ROOT, 'src-renderer/index.html'),
        checks: { bundlerTimings: false },
      },
    },
  },
});
