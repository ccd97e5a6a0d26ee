import { writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import type { PackedModel } from '../../../../packages/core/src/statements/classifier/linear-model.ts';

const CORE = join(import.meta.dirname, '../../../../packages/core/src');

/** Writes `NAME-weights.generated.ts` into a folder of core. `script` is what fitted it, from the benchmarks' folder. */
export function writeModel(folder: string, name: string, model: PackedModel, script: string): void {
  const file = join(CORE, folder, `${name}-weights.generated.ts`);
  const type = relative(dirname(file), join(CORE, 'statements/classifier/linear-model.ts'));
  const lines = [
    `// Written by apps/bench/src/${script}.`,
    `import type { PackedModel } from '${type.startsWith('.') ? type : `./${type}`}';`,
    '',
    `export const ${name.toUpperCase()}_WEIGHTS: PackedModel = ${JSON.stringify(model, null, 2)};`,
  ];
  writeFileSync(file, `${lines.join('\n')}\n`);
}
