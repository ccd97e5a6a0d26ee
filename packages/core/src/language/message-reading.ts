import { read, readSentences, type Sentence } from './reading.ts';

/** Words take some twenty times the memory of their text, so a longer message is read again, a sentence at a time. */
const LONGEST_KEPT = 4000;

const readings = new WeakMap<object, Iterable<Sentence>>();

/** A message's reading, made once for as long as that object lives, and shared by all who ask for it. */
export function readingOf(message: { readonly content: string }): Iterable<Sentence> {
  if (message.content.length > LONGEST_KEPT) return readSentences(message.content);
  const reading = readings.get(message) ?? read(message.content);
  readings.set(message, reading);
  return reading;
}
