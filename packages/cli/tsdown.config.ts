import { defineConfig } from 'tsdown';

// The import package is a development dependency, so it is bundled: the command installs from
// three tarballs, and a hook loads only the readers that it uses.
export default defineConfig({
  entry: ['src/bin.ts'],
  fixedExtension: false,
  dts: false,
});
