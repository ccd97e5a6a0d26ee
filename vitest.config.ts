import { defineConfig } from 'vitest/config';

// `test:all` passes --maxWorkers, since the default leaves a core idle and the projects would not inherit it from here.
export default defineConfig({
  test: { projects: ['packages/*', 'apps/*', 'scripts'] },
});
