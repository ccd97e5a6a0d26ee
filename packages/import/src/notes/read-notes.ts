import { describeError, PrivateFilter } from '@verbatim-memory/core/internal';
import { DATE_IN_TEXT, type DateReading, readDate } from '../dates.ts';
import { digest, digestAfter } from '../digest.ts';
import type { Entry } from '../entry.ts';
import { linesOf } from '../text-stream.ts';
import { createNumberer } from '../transcripts/occurrences.ts';
import { type Block, readBlocks } from './markdown-blocks.ts';

/** When some notes were written; the `key` goes into their ids. A date that cannot be read holds them back. */
type Dating = { time: number | undefined; key: string } | { problem: string };

interface Section {
  depth: number;
  /** Left out when it is only a date. */
  title: string | undefined;
  dating: Dating;
}

/** What the notes under the same headings share. It is worked out once, since a heading may be long. */
interface Place {
  dating: Dating;
  /** Goes in front of each note. */
  title: string | undefined;
  sessionId: string;
  hashOf(text: string): string;
}

/** A longer heading or lead-in is a note of its own, and is not repeated. A rule right under a paragraph makes one. */
const MAX_TITLE_LENGTH = 200;

/**
 * Each paragraph and each list item is a note. It is stored under its heading, and under the line that introduces
 * its list, because "tabs" means nothing without "Things I dislike".
 */
export async function* readNotes(
  chunks: AsyncIterable<string>,
  file: { name: string; modifiedAt: number | undefined },
  dates: DateReading,
): AsyncGenerator<Entry> {
  const numbered = createNumberer();
  const dayInName = /\d{4}-\d\d-\d\d(?=[^/\\]*$)/.exec(file.name)?.[0];
  let fileDating: Dating = dayInName ? datingOf(dayInName, dates) : { time: file.modifiedAt, key: '' };
  let sections: Section[] = [];
  let place = placeOf(sections, fileDating);
  let isFirst = true;
  const privacy = new PrivateFilter();

  function noteOf({ text, line }: Block): Entry {
    const { dating, title, sessionId, hashOf } = place;
    if ('problem' in dating) return { kind: 'problem', at: { line }, text: dating.problem };
    const id = `note-${numbered(hashOf(text))}`;
    const content = title ? `${title}\n${text}` : text;
    const message = { id, role: 'user', content, createdAt: dating.time, sessionId, origin: 'note' } as const;
    return { kind: 'message', at: { line }, message };
  }

  for await (const block of withLeadIns(readBlocks(publicText(chunks, privacy)))) {
    if (isFirst) yield { kind: 'format', format: 'markdown' };
    isFirst = false;
    const { type, text, depth = 0 } = block;
    if (type === 'yaml') {
      const written = /^(?:date|created):[ \t]*["']?([^"'\n]+)/im.exec(text)?.[1];
      if (written) fileDating = datingOf(written, dates);
      place = placeOf(sections, fileDating);
    } else if (type === 'heading') {
      sections = sections.filter((section) => section.depth < depth);
      sections.push(sectionOf(block, sections.at(-1)?.dating ?? fileDating, dates));
      place = placeOf(sections, fileDating);
      if (text.length > MAX_TITLE_LENGTH) yield noteOf(block);
    } else yield noteOf(block);
  }
  if (privacy.passages === 0) return;
  if (isFirst) yield { kind: 'format', format: 'markdown' };
  yield { kind: 'omitted', counts: { private: privacy.passages } };
}

/** A private passage may span several notes, so it goes first. Its lines stay, empty, to keep the others' numbers. */
async function* publicText(chunks: AsyncIterable<string>, privacy: PrivateFilter): AsyncGenerator<string> {
  for await (const lines of linesOf(chunks)) yield lines.map((line) => `${privacy.publicPart(line)}\n`).join('');
}

function placeOf(sections: Section[], fileDating: Dating): Place {
  const dating = sections.at(-1)?.dating ?? fileDating;
  const key = 'key' in dating ? dating.key : '';
  const titles = sections.map((section) => section.title ?? '');
  // Stored ids were made with the nearest heading, however long, so that must not change.
  const nearest = titles.findLast((title) => title !== '');
  const digestOf = digestAfter(20, key, oneSpaced(nearest ?? ''));
  return {
    dating,
    title: titles.findLast((title) => title !== '' && title.length <= MAX_TITLE_LENGTH),
    sessionId: `notes-${digest(12, key, ...titles)}`,
    hashOf: (text) => digestOf(oneSpaced(nearest ? `\n${text}` : text)),
  };
}

function oneSpaced(text: string): string {
  return text.replace(/\s+/g, ' ');
}

function sectionOf({ text, depth = 0 }: Block, inherited: Dating, dates: DateReading): Section {
  const [written] = DATE_IN_TEXT.exec(text) ?? [];
  // In "Launch on 2026-09-01" the date is the subject, not the day of writing.
  const [before = '', after = ''] = written ? text.split(written) : [text];
  const lead = before.replace(/\b(mon|tues?|wed(nes)?|thu(rs?)?|fri|sat(ur)?|sun)(day)?\b|[^\p{L}\p{N}]/giu, '');
  if (!written || lead !== '') return { depth, title: text, dating: inherited };
  return { depth, title: /[\p{L}\p{N}]/u.test(after) ? text : undefined, dating: datingOf(written, dates) };
}

function datingOf(written: string, dates: DateReading): Dating {
  try {
    return { time: readDate(written, dates), key: String(readDate(written, { ...dates, timeZone: 'UTC' })) };
  } catch (error) {
    return { problem: describeError(error) };
  }
}

/** Joins a line that ends in a colon to each item or block that it introduces, and drops what holds no words. */
async function* withLeadIns(blocks: AsyncIterable<Block>): AsyncGenerator<Block> {
  let leadIn: Block | undefined;
  let isUsed = false;
  for await (const block of blocks) {
    const { type, text } = block;
    if (type === 'thematicBreak' || (type !== 'heading' && /^(<!--.*-->)?\s*$/s.test(text))) continue;
    if (leadIn && (type === 'listItem' || (!isUsed && (type === 'code' || type === 'blockquote')))) {
      isUsed = true;
      yield { ...block, text: `${leadIn.text}\n${text}` };
      continue;
    }
    if (leadIn && !isUsed) yield leadIn;
    leadIn = type === 'paragraph' && text.length <= MAX_TITLE_LENGTH && /[:：][*_]*\s*$/.test(text) ? block : undefined;
    isUsed = false;
    if (!leadIn) yield block;
  }
  if (leadIn && !isUsed) yield leadIn;
}
