import { defineConfig } from 'tsdown';
import { builtinsOnDemand } from '../../scripts/builtins-on-demand.ts';

const WEIGHTS = /[\w-]+\.generated(?=\.ts$)/;
/** What only some users load, and what `internal` must be able to load without the rest. */
const APART = /\.d\.ts$|postgres|testing|internal\.ts$/;
const HELPERS = /base[\\/](?:connection-strings|errors|fields|private-text)\.ts$/;

// A hook starts a process for every prompt, and each file that it loads costs as much as running hundreds of lines.
export default defineConfig({
  entry: ['src/{index,adapter,internal,postgres,testing}.ts'],
  fixedExtension: false,
  dts: true,
  plugins: [builtinsOnDemand],
  outputOptions: {
    // The types carry the documentation.
    comments: false,
    codeSplitting: {
      groups: [
        // Weights are plain ASCII, which Node reads faster in a file that holds nothing else.
        { name: (id) => WEIGHTS.exec(id)?.[0], minSize: 100_000 },
        { name: 'helpers', test: HELPERS },
        { name: 'core', tags: ['$initial'], test: (id) => !APART.test(id.slice(import.meta.dirname.length)) },
      ],
    },
  },
});
