import { hash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { StoredMessage } from '@verbatim-memory/core';
import type { Span } from '../../../../packages/core/src/base/spans.ts';
import { sentencesOf } from '../../../../packages/core/src/text/sentences.ts';
import { importMessages } from '../datasets/coding.ts';
import { findFiles } from '../datasets/files.ts';
import { loadLongMemEval } from '../datasets/load.ts';
import { loadRealMem } from '../datasets/load-chats.ts';
import { loadMemoraTurns, loadSmallTalk } from '../datasets/memora.ts';
import { loadClinc, loadGoEmotions, loadMeqSum } from '../datasets/typed.ts';
import { toldInMemora } from './memora-labels.ts';
import { parseTags, type Tags } from './tags.ts';
import type { Targets } from './targets.ts';

/** A user's message from a public data set, with those of its sentences that have a label. */
export interface LabelledMessage {
  set: 'coding' | 'everyday' | 'clinc' | 'goemotions' | 'meqsum' | 'memora';
  /** Messages of one source are held out together: a person's history, or a whole data set. */
  source: string;
  text: string;
  /** In a coding history, one with no tags was read and does not last. `pasted` ones were not even the person's.
   * `small talk` is from a chat that its data set labels as holding nothing to remember. */
  sentences: (Span & { tags: Tags | 'shop talk' | 'pasted' | 'small talk' })[];
  /** In place of those: what is true of one of its clauses, or of none. */
  known?: Targets;
}

export interface CodingHistory {
  person: string;
  messages: StoredMessage[];
}

/** A few labels may miss, since a data set's releases differ. More means that the data is not the same. */
const SHARE_FOUND = 0.9;

const LABELLED_HISTORIES = ['cipherbox', 'entire', 'minsky', 'monodreams'];

const SMALL_TALK_STEP = 2;
const PASTED_A_PERSON = 60;
/** In characters: a few paragraphs. */
const PASTED_LENGTH = { from: 250, to: 1500 };

/** Names a sentence without holding any of its text. */
export const digestOf = (sentence: string): string => hash('sha256', sentence, 'base64url').slice(0, 10);

/** Digests, several a line, under a heading of tags such as `# safety health`. */
export function readLabels(set: LabelledMessage['set']): Map<string, Tags> {
  const labels = new Map<string, Tags>();
  for (const section of readFileSync(join(import.meta.dirname, 'labels', `${set}.txt`), 'utf8')
    .split(/^# /m)
    .slice(1)) {
    const [heading = '', ...lines] = section.trim().split('\n');
    const tags = parseTags(heading);
    for (const digest of lines.flatMap((line) => line.split(' '))) labels.set(digest, tags);
  }
  return labels;
}

/** Each `coding/*.zip` holds one person's transcripts. One that has no labels is left out. */
export async function loadCoding(folder: string | undefined): Promise<CodingHistory[]> {
  const histories: CodingHistory[] = [];
  for (const file of findFiles(folder, /(^|\/)coding\/[^/]+\.zip$/)) {
    const person = basename(file, '.zip');
    if (LABELLED_HISTORIES.includes(person)) histories.push({ person, messages: await importMessages(file) });
  }
  return histories;
}

type Said = Pick<LabelledMessage, 'source' | 'text'>;

/** What users said in RealMem and LongMemEval. */
export function loadEveryday(folder: string | undefined): string[] {
  const realMem = loadRealMem(folder).flatMap(({ chats }) =>
    chats.flatMap(({ turns }) => turns.map(({ user }) => user)),
  );
  const longMemEval = loadLongMemEval(folder).histories.flatMap(({ messages }) =>
    messages.filter(({ role }) => role === 'user').map(({ content }) => content),
  );
  return [...realMem, ...longMemEval];
}

/** All the labelled text that is not about code. */
export function labelPublicSets(folder: string | undefined): LabelledMessage[] {
  return [...labelledByDigest(folder), ...smallTalkOfMemora(folder), ...toldInMemora(folder)];
}

/** One wrong line in a thousand turns fills a profile in a month, so it takes many turns to learn what is idle. */
function smallTalkOfMemora(folder: string | undefined): LabelledMessage[] {
  const labels = readLabels('memora');
  const texts = new Set(loadSmallTalk(folder, 'quarterly').flatMap((turns) => turns.map(({ user }) => user)));
  return [...texts]
    .filter((_, at) => at % SMALL_TALK_STEP === 0)
    .map((text) => {
      const spans = sentencesOf(text).filter(({ start, end }) => !labels.has(digestOf(text.slice(start, end))));
      return {
        set: 'memora',
        source: 'memora',
        text,
        sentences: spans.map((span) => ({ ...span, tags: 'small talk' })),
      };
    });
}

function labelledByDigest(folder: string | undefined): LabelledMessage[] {
  const loaders = {
    everyday: loadEveryday,
    clinc: loadClinc,
    goemotions: loadGoEmotions,
    meqsum: loadMeqSum,
    memora: loadMemoraTurns,
  };
  return Object.entries(loaders).flatMap(([source, load]) =>
    label(
      source as keyof typeof loaders,
      load(folder).map((text) => ({ source, text })),
    ),
  );
}

/** Every prompt of the coding histories was read, so a sentence without a label does not last. */
export function labelCoding(histories: readonly CodingHistory[]): LabelledMessage[] {
  const said = histories.flatMap(({ person, messages }) =>
    messages.filter(({ role }) => role === 'user').map(({ content }) => ({ source: person, text: content })),
  );
  return label('coding', said, 'shop talk');
}

/**
 * People paste what an agent or a review bot wrote, with nothing to mark it. A sample of the agents'
 * own messages, read as if the user had sent them, shows the model what such text is like.
 */
export function asIfPasted(histories: readonly CodingHistory[]): LabelledMessage[] {
  return histories.flatMap(({ person, messages }) =>
    messages
      .filter(
        ({ role, content }) =>
          role === 'assistant' && content.length > PASTED_LENGTH.from && content.length < PASTED_LENGTH.to,
      )
      .map(({ content }) => ({ text: content, digest: digestOf(content) }))
      .sort((a, b) => (a.digest < b.digest ? -1 : 1))
      .slice(0, PASTED_A_PERSON)
      .map(({ text }): LabelledMessage => {
        const sentences = sentencesOf(text).map((span) => ({ ...span, tags: 'pasted' as const }));
        return { set: 'coding', source: person, text, sentences };
      }),
  );
}

/** A sentence that is said again counts once. */
function label(set: LabelledMessage['set'], said: readonly Said[], otherwise?: 'shop talk'): LabelledMessage[] {
  const labels = readLabels(set);
  const seen = new Set<string>();
  const messages = said.map(({ source, text }) => {
    const sentences = sentencesOf(text).flatMap((span) => {
      const digest = digestOf(text.slice(span.start, span.end));
      const found = seen.has(digest) ? undefined : (labels.get(digest) ?? otherwise);
      if (found) seen.add(digest);
      return found ? { ...span, tags: found } : [];
    });
    return { set, source, text, sentences };
  });
  const found = [...labels.keys()].filter((digest) => seen.has(digest)).length;
  if (found < SHARE_FOUND * labels.size) {
    throw new Error(
      `The ${set} data holds only ${found} of the ${labels.size} labelled sentences. See docs/refitting.md.`,
    );
  }
  return messages.filter(({ sentences }) => sentences.length > 0);
}
