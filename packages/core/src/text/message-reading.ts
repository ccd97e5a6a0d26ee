import { pauseIfDue } from '../base/pacer.ts';
import { runPaced } from '../base/steps.ts';
import { type Layout, type Reading, read, readSentences, type Sentence } from './reading.ts';
import { sentencesOf } from './sentences.ts';
import { borrowingsIn, borrowingsInSteps } from './sources.ts';

type Message = { readonly content: string };

/** Words take some twenty times the memory of their text, so of longer messages only the latest is kept read. */
export const LONGEST_KEPT = 4000;
/** A longer message is a paste. Whatever its sender says for themselves is near its start or its end. */
const LONGEST_JUDGED = 64_000;
const END_LENGTH = 8000;

const readings = new WeakMap<Message, Reading>();
const layouts = new WeakMap<Message, Layout>();
let latestLong: WeakRef<Message> | undefined;

export const isHuge = ({ content }: Message): boolean => content.length > LONGEST_JUDGED;

/**
 * The sentences by which a message is judged: all of them, or those at the ends of a huge one. They
 * are read once for as long as that object lives, and shared by all who ask for them.
 */
export function readingOf(message: Message): Iterable<Sentence> {
  const known = readings.get(message);
  if (known) return known;
  const reading = isHuge(message) ? readEnds(message) : read(message.content);
  if (message.content.length > LONGEST_KEPT && !isHuge(message)) {
    const previous = latestLong?.deref();
    if (previous) readings.delete(previous);
    latestLong = new WeakRef(message);
  }
  readings.set(message, reading);
  return reading;
}

export function releaseReading(message: Message): void {
  readings.delete(message);
}

/** Every sentence. Those of a huge message come one at a time, and are not kept. */
export function wholeReadingOf(message: Message): Iterable<Sentence> {
  return isHuge(message) ? readSentences(message.content, layoutOf(message)) : readingOf(message);
}

/** Makes the passes over a huge message that precede its first sentence, with a pause after each. */
export async function prepareReading(message: Message): Promise<void> {
  await pauseIfDue();
  const spans = sentencesOf(message.content);
  await pauseIfDue();
  layouts.set(message, { spans, borrowings: await runPaced(borrowingsInSteps(message.content)) });
  await pauseIfDue();
}

function layoutOf(message: Message): Layout {
  const { content } = message;
  return layouts.get(message) ?? { spans: sentencesOf(content), borrowings: borrowingsIn(content) };
}

function readEnds(message: Message): Reading {
  const { content } = message;
  const { spans, borrowings } = layoutOf(message);
  const ends = spans.filter(({ start, end }) => start < END_LENGTH || end > content.length - END_LENGTH);
  return [...readSentences(content, { spans: ends, borrowings })];
}
