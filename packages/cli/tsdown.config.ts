import { defineConfig } from 'tsdown';

// The import and server packages are development dependencies, so they are bundled: the command installs from
// three tarballs, and a hook loads only the readers that it uses.
export default defineConfig({
  entry: ['src/bin.ts'],
  fixedExtension: false,
  dts: false,
  // A hook needs these helpers before it loads core, and must be able to log that core is broken.
  deps: { alwaysBundle: ['@verbatim-memory/core/internal'] },
});
