// Fits core's table of word vectors, and measures it on preferences that it was not fitted on.
// --compare adds the rows before the fit, the fit without pairs, and the teacher. --dry-run writes nothing.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { loadChatSets } from '../datasets/load-chats.ts';
import { peopleWithPreferences } from '../datasets/people.ts';
import { percent, table } from '../measure/table.ts';
import type { Vector } from './algebra.ts';
import { balance } from './balance.ts';
import { loadCorpus } from './corpus.ts';
import { encodeTable, tableModule } from './encode.ts';
import { fitRows, PAIR_WEIGHTS } from './fit.ts';
import { BUDGETS, sharesMet, tableEmbedder, trialFor } from './measure.ts';
import { startFromTeacher } from './start.ts';
import { openTeacher } from './teacher.ts';
import { chooseVocabulary } from './vocabulary.ts';

const OUTPUT = join(import.meta.dirname, '../../../../packages/core/src/text/word-vectors/table.generated.ts');
const PEOPLE = 30;
const BALANCE_SAMPLE_STEP = 8;

const { values: flags } = parseArgs({
  options: {
    data: { type: 'string' },
    cache: { type: 'string', default: join(import.meta.dirname, '../../node_modules/.cache/teacher.db') },
    compare: { type: 'boolean' },
    'dry-run': { type: 'boolean' },
  },
});

const trials = peopleWithPreferences(loadChatSets(flags.data), PEOPLE).map(trialFor);
const corpus = await loadCorpus(flags.data);
const teacher = await openTeacher(flags.cache);
const vocabulary = chooseVocabulary(
  teacher.vocabulary,
  corpus.related.flatMap(({ asking, answering }) => [...asking, ...answering]),
  corpus.chats.map(({ user, assistant }) => [...user, ...assistant].join(' ')),
);
const start = await startFromTeacher(teacher, vocabulary, corpus.sentences);
const sample = start.lessons.filter((_, place) => place % BALANCE_SAMPLE_STEP === 0).map(({ pieces }) => pieces);
const finish = (rows: Vector[]): string => encodeTable(vocabulary.pieces, balance(rows, sample));

const fitted = finish(fitRows(start, corpus, vocabulary, PAIR_WEIGHTS));
if (!flags['dry-run']) writeFileSync(OUTPUT, tableModule(fitted));

const contenders = new Map<string, Parameters<typeof sharesMet>[1]>([['The table', tableEmbedder(fitted)]]);
if (flags.compare) {
  const withoutPairs = fitRows(start, corpus, vocabulary, { chats: 0, related: 0 });
  contenders.set('Fitted to the teacher alone', tableEmbedder(finish(withoutPairs)));
  contenders.set('Not fitted', tableEmbedder(finish(start.rows)));
  contenders.set('The teacher, all-MiniLM-L6-v2', teacher.embed);
}
const rows: string[][] = [];
for (const [name, embed] of contenders) rows.push([name, ...(await sharesMet(trials, embed)).map(percent)]);

const requests = trials.flatMap((trial) => trial.requests).length;
const statements = Math.round(trials.flatMap((trial) => trial.statements).length / trials.length);
console.log(`${vocabulary.pieces.length} pieces, fitted on ${corpus.sentences.length} sentences.`);
console.log(`Of ${requests} requests, the % that get their preference from about ${statements} statements:\n`);
console.log(table(['Ranked by', ...BUDGETS.map((budget) => `${budget} tokens`)], rows));
