// Whether a coding agent's lessons come back, with each person left out in turn.
// `--fit judge` writes the model of what a lesson is. After that, `--fit match` writes the weights that rank them.
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { openMemory, type Scope } from '../../../../packages/core/src/index.ts';
import { shareOf } from '../classifier/validation.ts';
import { writeModel } from '../classifier/write-model.ts';
import { mean } from '../datasets/evidence.ts';
import { loadLongMemEval } from '../datasets/load.ts';
import { table } from '../measure/table.ts';
import { type History, holdsAny, loadHistories } from './histories.ts';
import { fitJudge, labelledIn, paragraphsByKey, validateJudge } from './judge-model.ts';
import { fitMatches, type Match } from './match-model.ts';
import { blockFor, matchesFor, othersPrompts } from './trials.ts';

const { values: flags } = parseArgs({ options: { data: { type: 'string' }, fit: { type: 'string' } } });
const histories = await loadHistories(flags.data);
/** Of an assistant's everyday advice, which explains much and has found nothing out. */
const EVERYDAY = { replies: 400, step: 5 };

function judge(): void {
  const labelled = histories.flatMap(({ person, messages }) =>
    labelledIn(
      person,
      messages.flatMap(({ role, content }) => (role === 'assistant' ? content : [])),
    ),
  );
  const replies = loadLongMemEval(flags.data).histories.flatMap(({ messages }) =>
    messages.filter(({ role }, at) => role === 'assistant' && at % 50 === 1).map(({ content }) => content),
  );
  const everyday = [...paragraphsByKey(replies.slice(0, EVERYDAY.replies)).values()]
    .filter((_, at) => at % EVERYDAY.step === 0)
    .map((sentences) => ({ source: 'everyday', sentences, isLesson: false }));
  const examples = [...labelled, ...everyday];
  console.log(
    validateJudge(
      examples,
      histories.map(({ person }) => person),
    ),
  );
  if (flags.fit === 'judge') writeModel('lessons', 'lesson', fitJudge(examples), 'lessons/main.ts');
}

async function store({ person, messages, asks }: History): Promise<{ scope: Scope; matches: Match[] }> {
  const scope = openMemory({ database: ':memory:', gate: true, changes: false }).scope({ userId: person });
  for (let at = 0; at < messages.length; at += 500)
    await scope.remember(messages.slice(at, at + 500), { onConflict: 'skip' });
  const matches: Match[] = [];
  for (const { prompt, evidence } of asks) matches.push(...(await matchesFor(scope, prompt, evidence)));
  for (const prompt of othersPrompts(histories, person)) matches.push(...(await matchesFor(scope, prompt, [])));
  return { scope, matches };
}

async function match(): Promise<void> {
  const stored = [];
  for (const history of histories) stored.push({ ...history, ...(await store(history)) });
  const asked: { kind: string; isGiven: boolean; isMisled: boolean; tokens: number }[] = [];
  const others: number[] = [];
  for (const { person, scope, asks } of stored) {
    const weights = fitMatches(stored.flatMap((other) => (other.person === person ? [] : other.matches)));
    for (const { kind, prompt, evidence, refuted } of asks) {
      const { text, tokens } = await blockFor(scope, prompt, weights);
      const isGiven = holdsAny(text, evidence);
      asked.push({ kind, isGiven, isMisled: !isGiven && holdsAny(text, refuted), tokens });
    }
    for (const prompt of othersPrompts(histories, person)) others.push((await blockFor(scope, prompt, weights)).tokens);
  }
  const given = (kind: string): string | number =>
    shareOf(asked.filter((each) => each.kind === kind).map(({ isGiven }) => isGiven));
  const row = [
    given('symptom'),
    given('task'),
    shareOf(asked.map(({ isMisled }) => isMisled)),
    Math.round(mean(asked.map(({ tokens }) => tokens))),
    Math.round(mean(others)),
  ];
  console.log(
    table(['For a symptom, %', 'For a task, %', 'Only a refuted answer, %', 'Tokens', "For another's prompt"], [row]),
  );
  if (flags.fit !== 'match') return;
  const weights = JSON.stringify(fitMatches(stored.flatMap(({ matches }) => matches)), null, 2);
  writeFileSync(
    new URL('../../../../packages/core/src/lessons/match-weights.generated.ts', import.meta.url),
    `// Written by apps/bench/src/lessons/main.ts.\nexport const MATCH_WEIGHTS: Readonly<Record<string, number>> = ${weights};\n`,
  );
}

if (flags.fit !== 'match') judge();
if (flags.fit !== 'judge') await match();
