import { defineConfig, type UserConfig } from 'tsdown';
import { builtinsOnDemand } from '../../scripts/builtins-on-demand.ts';

// The import and server packages are development dependencies, so they are bundled: the command installs from
// three tarballs, and a hook loads only the readers that it uses.
const common: UserConfig = {
  fixedExtension: false,
  dts: false,
  // A hook needs these helpers before it loads core, and must be able to log that core is broken.
  deps: { alwaysBundle: ['@verbatim-memory/core/internal'] },
};

/** What the hook shared with the other commands would be cut into dozens of small files, each loaded on every prompt. */
const hookApart = {
  name: 'hook-apart',
  resolveId: (id: string) => (id === './hooks/run.ts' ? { id: './hook.js', external: true } : undefined),
};

export default defineConfig([
  { ...common, entry: ['src/bin.ts'], plugins: [hookApart, builtinsOnDemand] },
  {
    ...common,
    entry: { hook: 'src/hooks/run.ts' },
    plugins: [builtinsOnDemand],
    outputOptions: {
      chunkFileNames: 'hook-[name]-[hash].js',
      codeSplitting: { groups: [{ name: 'start', tags: ['$initial'] }] },
    },
  },
]);
