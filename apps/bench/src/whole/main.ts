// Lists, totals, documents and tastes on Memora, beside top-k vector search.
// pnpm bench whole --data FOLDER [weekly] [monthly] [quarterly] [--no-peer] [--cache FILE]
import { parseArgs } from 'node:util';
import type { Period } from '../datasets/memora.ts';
import { loadLives } from '../datasets/memora-lives.ts';
import { table } from '../measure/table.ts';
import { MODEL_FLAGS, modelsFor } from '../semantic/models.ts';
import { type Answered, answerByRecall, answerByTopK, COLUMNS, figuresOf } from './memora.ts';

const PERIODS: readonly Period[] = ['weekly', 'monthly', 'quarterly'];

const { values: flags, positionals } = parseArgs({
  options: { ...MODEL_FLAGS, 'no-peer': { type: 'boolean' } },
  allowPositionals: true,
});
const embedder = flags['no-peer'] ? undefined : modelsFor(flags).cached.embedder;
for (const period of PERIODS.filter((each) => positionals.length === 0 || positionals.includes(each))) {
  const [own, paged, peer]: [Answered[], Answered[], Answered[]] = [[], [], []];
  for (const life of loadLives(flags.data, period)) {
    const answers = await answerByRecall(life);
    own.push(...answers.first);
    paged.push(...answers.paged);
    if (embedder) peer.push(...(await answerByTopK(life, embedder)));
  }
  const rows = Object.entries({ 'One block': own, 'Following the cursor': paged, 'Top-k vector search': peer });
  const filled = rows.filter(([, answered]) => answered.length > 0);
  console.log(
    table(
      [`Memora, ${period}`, ...COLUMNS],
      filled.map(([name, answered]) => [name, ...figuresOf(answered)]),
    ),
  );
}
