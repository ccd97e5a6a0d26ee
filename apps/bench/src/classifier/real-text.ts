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
import { isKind, type Kind } from './kinds.ts';

export interface Label {
  kind: Kind;
  isSure: boolean;
}

/** A user's message from a public data set, with those of its sentences that have a label. */
export interface LabelledMessage {
  set: 'coding' | 'everyday';
  /** Messages of one person are held out together. */
  person: string;
  text: string;
  sentences: (Span & Label)[];
}

export interface CodingHistory {
  person: string;
  messages: StoredMessage[];
}

/** A few labels may miss, since a data set's releases differ. More means that the data is not the same. */
const SHARE_FOUND = 0.9;

const PASTED_A_PERSON = 60;
/** In characters: a few paragraphs. */
const PASTED_LENGTH = { from: 250, to: 1500 };

/** Names a sentence without holding any of its text. */
export const digestOf = (sentence: string): string => hash('sha256', sentence, 'base64url').slice(0, 10);

/** Digests, several a line, under a heading such as `# rule` or `# taste unsure`. */
export function parseLabels(source: string): Map<string, Label> {
  const labels = new Map<string, Label>();
  for (const section of source.split(/^# /m).slice(1)) {
    const [heading = '', ...lines] = section.trim().split('\n');
    const [kind = '', doubt] = heading.split(' ');
    if (!isKind(kind)) throw new Error(`"${heading}" names an unknown kind.`);
    for (const digest of lines.flatMap((line) => line.split(' ')))
      labels.set(digest, { kind, isSure: doubt === undefined });
  }
  return labels;
}

/** Each `coding/*.zip` holds one person's transcripts. */
export async function loadCoding(folder: string | undefined): Promise<CodingHistory[]> {
  const histories: CodingHistory[] = [];
  for (const file of findFiles(folder, /(^|\/)coding\/[^/]+\.zip$/)) {
    histories.push({ person: basename(file, '.zip'), messages: await importMessages(file) });
  }
  return histories;
}

type Said = Pick<LabelledMessage, 'person' | 'text'>;

/** What users said in RealMem and LongMemEval. The latter has no people, so each chat counts as one. */
export function loadEveryday(folder: string | undefined): Said[] {
  const realMem = loadRealMem(folder).flatMap(({ id, chats }) =>
    chats.flatMap(({ turns }) => turns.map(({ user }) => ({ person: id, text: user }))),
  );
  const longMemEval = loadLongMemEval(folder).histories.flatMap(({ id, messages }) =>
    messages
      .filter(({ role }) => role === 'user')
      .map(({ sessionId, content }) => ({ person: `${id} ${sessionId}`, text: content })),
  );
  return [...realMem, ...longMemEval];
}

/** Every prompt of the coding histories was read, so a sentence without a label is noise. */
export function labelCoding(histories: readonly CodingHistory[]): LabelledMessage[] {
  const said = histories.flatMap(({ person, messages }) =>
    messages.filter(({ role }) => role === 'user').map(({ content }) => ({ person, text: content })),
  );
  return label('coding', said, { kind: 'noise', isSure: true });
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
        const sentences = sentencesOf(text).map((span) => ({ ...span, kind: 'passing' as const, isSure: true }));
        return { set: 'coding', person, text, sentences };
      }),
  );
}

export function labelEveryday(said: readonly Said[]): LabelledMessage[] {
  return label('everyday', said);
}

export function readLabels(set: LabelledMessage['set']): Map<string, Label> {
  return parseLabels(readFileSync(join(import.meta.dirname, 'labels', `${set}.txt`), 'utf8'));
}

/** A sentence that is said again counts once. */
function label(set: LabelledMessage['set'], said: readonly Said[], otherwise?: Label): LabelledMessage[] {
  const labels = readLabels(set);
  const seen = new Set<string>();
  const messages = said.map(({ person, text }) => {
    const sentences = sentencesOf(text).flatMap((span) => {
      const digest = digestOf(text.slice(span.start, span.end));
      const found = seen.has(digest) ? undefined : (labels.get(digest) ?? otherwise);
      if (found) seen.add(digest);
      return found ? { ...span, ...found } : [];
    });
    return { set, person, text, sentences };
  });
  const found = [...labels.keys()].filter((digest) => seen.has(digest)).length;
  if (found < SHARE_FOUND * labels.size) {
    throw new Error(
      `The ${set} data holds only ${found} of the ${labels.size} labelled sentences. See docs/refitting.md.`,
    );
  }
  return messages.filter(({ sentences }) => sentences.length > 0);
}
