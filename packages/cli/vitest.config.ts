import { defineProject } from 'vitest/config';

export default defineProject({
  // What is tested has its own process or folder, so the files can share a worker and its loaded modules.
  test: { isolate: false, testTimeout: 180_000, hookTimeout: 120_000 },
});
