import { writeFileSync } from 'node:fs';

const RETRIEVAL = new URL('../../../../packages/core/src/recall/', import.meta.url);

/** Writes `NAME.generated.ts` under core's `recall`. `topic` is the benchmark that fitted it. */
export function writeWeights(
  name: string,
  topic: string,
  imports: string,
  type: string,
  constants: Record<string, object>,
): void {
  const declarations = Object.entries(constants).map(([constant, value]) => {
    const fields = Object.entries(value).map(([key, field]) => `  ${key}: ${JSON.stringify(field)},\n`);
    return `\nexport const ${constant}: ${type} = {\n${fields.join('')}};\n`;
  });
  const head = [`// Written by apps/bench/src/${topic}/main.ts --write.`, imports].filter(Boolean).join('\n');
  writeFileSync(new URL(`${name}.generated.ts`, RETRIEVAL), `${head}\n${declarations.join('')}`);
}
