import { DAY_MS } from '../../../../packages/core/src/base/calendar.ts';
import { overlap } from '../../../../packages/core/src/base/spans.ts';
import { admit } from '../../../../packages/core/src/block/door.ts';
import type { RecallRequest } from '../../../../packages/core/src/block/request.ts';
import { composeBrief } from '../../../../packages/core/src/brief/brief.ts';
import { createClassifier } from '../../../../packages/core/src/statements/classifier/classify.ts';
import { LinearModel, type PackedModel } from '../../../../packages/core/src/statements/classifier/linear-model.ts';
import { LIKELY_IN_PROFILE } from '../../../../packages/core/src/statements/stored.ts';
import { hashText } from '../../../../packages/core/src/text/characters/hash.ts';
import { sentencesOf } from '../../../../packages/core/src/text/sentences.ts';
import { type Analyse, loadAnalyse } from '../datasets/analysed.ts';
import { table } from '../measure/table.ts';
import type { Example } from './examples.ts';
import { KINDS, type Kind } from './kinds.ts';
import {
  asIfPasted,
  type CodingHistory,
  digestOf,
  type LabelledMessage,
  labelCoding,
  readLabels,
} from './real-text.ts';
import { bagsOfExample, bagsOfMessage, fitStatementModel } from './statement-model.ts';
import { judge, type Outcome, shareOf, summarise } from './validation.ts';

interface Data {
  examples: readonly Example[];
  development: readonly Example[];
  histories: readonly CodingHistory[];
  everyday: readonly LabelledMessage[];
  vectors: ReadonlyMap<string, Float32Array>;
}

/** Hits and misses, by the name of their column. */
type Tally = Record<string, boolean[]>;

/** The default of the session-start hook, less what the last chat may take. */
const BRIEF_BUDGET = 1320;
const CODING_LABELS = readLabels('coding');

const lasts = (kind: Kind | undefined): boolean => kind !== undefined && (KINDS[kind][1] ?? 0) > 0.5;

/** Fits once for each coding history, without it and without a share of the everyday people, and tests on those. */
export async function validateOnRealText({
  examples,
  development,
  histories,
  everyday,
  vectors,
}: Data): Promise<string> {
  const invented = examples.flatMap(bagsOfExample);
  const real = [...labelCoding(histories), ...asIfPasted(histories), ...everyday].map((message) => ({
    message,
    bags: bagsOfMessage(message),
  }));
  const [coding, chats, developed]: [Tally[], Tally[], Outcome[]] = [[], [], []];
  for (const [fold, history] of histories.entries()) {
    const isHeld = ({ set, person }: LabelledMessage): boolean =>
      set === 'coding' ? person === history.person : hashText(person) % histories.length === fold;
    const rest = real.flatMap(({ message, bags }) => (isHeld(message) ? [] : bags));
    const model = fitStatementModel([...invented, ...rest], vectors);
    const analyse = await loadAnalyse(createClassifier(new LinearModel(model)));
    coding.push({ ...judgeBrief(history, analyse), ...judgeGate(history, model) });
    chats.push(judgeEveryday(everyday.filter(isHeld), analyse));
    developed.push(...judge(model, development));
  }
  const named = histories.map(({ person }, fold): [string, Tally[]] => [person, coding.slice(fold, fold + 1)]);
  return [
    tableOf('Coding history, left out', [...named, ['All', coding]]),
    tableOf('Everyday chats, left out', [['All', chats]]),
    table(
      ['Invented, left out', 'Facts kept, %', 'Noise dropped, %', 'First category right, %'],
      [['Development set', ...summarise(developed).slice(1)]],
    ),
  ].join('\n');
}

function tableOf(title: string, rows: readonly [name: string, tallies: Tally[]][]): string {
  const columns = Object.keys(rows[0]?.[1][0] ?? {});
  const cell = (hits: boolean[]): string => `${shareOf(hits)} of ${hits.length}`;
  return table(
    [title, ...columns.map((column) => `${column}, %`)],
    rows.map(([name, tallies]) => [
      name,
      ...columns.map((column) => cell(tallies.flatMap((tally) => tally[column] ?? []))),
    ]),
  );
}

const promptsOf = ({ messages }: CodingHistory): CodingHistory['messages'] =>
  messages.filter(({ role }) => role === 'user');

/** The labelled sentences of a text. */
function labelledIn(text: string): { sentence: string; kind: Kind }[] {
  return sentencesOf(text).flatMap(({ start, end }) => {
    const sentence = text.slice(start, end);
    const label = CODING_LABELS.get(digestOf(sentence));
    return label ? { sentence, kind: label.kind } : [];
  });
}

/** The brief for the person's main project. An entry is an unbroken stretch of one message. */
function judgeBrief(history: CodingHistory, analyse: Analyse): Tally {
  const rows = promptsOf(history).map(
    ({ id, content, createdAt, sessionId = '', project = '' }, seq) =>
      analyse({ seq, id, content, sessionId, project, createdAt: createdAt.getTime() }).row,
  );
  const [main] = [...Map.groupBy(rows, ({ project }) => project)].sort((a, b) => b[1].length - a[1].length);
  const now = (rows.at(-1)?.createdAt ?? 0) + DAY_MS;
  const request = { budget: BRIEF_BUDGET, now, timeZone: 'UTC', project: main?.[0], exclude: [] as readonly string[] };
  const material = { ...admit(rows, [], { purpose: 'brief' }, now), lastChat: [], reports: [] };
  const { messages } = composeBrief(material, request as RecallRequest);

  const entries = messages.flatMap(({ excerpt }) => excerpt.split('…').map((entry) => entry.trim())).filter(Boolean);
  const labelled = rows.flatMap(({ content }) => labelledIn(content));
  const shares = (entry: string, sentence: string): boolean => entry.includes(sentence) || sentence.includes(entry);
  const lasting = new Set(labelled.filter(({ kind }) => lasts(kind)).map(({ sentence }) => sentence));
  return {
    'Entries useful': entries.map((entry) => labelled.some(({ sentence }) => shares(entry, sentence))),
    'What lasts, briefed': [...lasting].map((sentence) => entries.some((entry) => shares(entry, sentence))),
  };
}

/** By salience alone: each prompt is judged as if it were new. */
function judgeGate(history: CodingHistory, model: PackedModel): Tally {
  const prompts = promptsOf(history).map(({ content }): Example => ({ voice: 'user', text: content, categories: [] }));
  const outcomes = judge(model, prompts).map(({ example, isKept }) => ({ isKept, labelled: labelledIn(example.text) }));
  return {
    'Gate keeps': outcomes
      .filter(({ labelled }) => labelled.some(({ kind }) => lasts(kind)))
      .map(({ isKept }) => isKept),
    'Gate drops': outcomes.filter(({ labelled }) => labelled.length === 0).map(({ isKept }) => !isKept),
  };
}

/** Only the sentences whose label is sure. */
function judgeEveryday(messages: readonly LabelledMessage[], analyse: Analyse): Tally {
  const judged = messages.flatMap(({ text, sentences }) => {
    const { statements } = analyse({ content: text });
    return sentences
      .filter(({ isSure }) => isSure)
      .map((sentence) => {
        const within = statements.filter((span) => overlap(span, sentence));
        return {
          lasts: lasts(sentence.kind),
          belongs: (KINDS[sentence.kind][2] ?? 0) > 0.5,
          isLasting: within.some(({ lasting }) => lasting >= 0.5),
          isInProfile: within.some(({ profile }) => profile >= LIKELY_IN_PROFILE),
        };
      });
  });
  return {
    'Lasting, found': judged.filter((each) => each.lasts).map(({ isLasting }) => isLasting),
    'Lasting, right': judged.filter(({ isLasting }) => isLasting).map((each) => each.lasts),
    'Profile, found': judged.filter(({ belongs }) => belongs).map(({ isInProfile }) => isInProfile),
    'Profile, right': judged.filter(({ isInProfile }) => isInProfile).map(({ belongs }) => belongs),
  };
}
