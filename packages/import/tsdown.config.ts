import { defineConfig } from 'tsdown';

// One output for each source file, so that the command can bundle just those that a hook needs.
export default defineConfig({
  entry: ['src/**/*.ts', '!src/**/*.test.ts'],
  unbundle: true,
  fixedExtension: false,
  dts: true,
});
