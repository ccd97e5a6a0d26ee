import type { Span } from '../../base/spans.ts';
import type { MessageRow } from '../../store/rows.ts';
import { Analysis } from '../layout.ts';

/** About 100 KB of text. The rest of a larger message is still found by its words. */
const MOST_PASSAGES = 200;
const QUERY_END_CHARACTERS = 300;

export function passagesOf(analysis: Analysis): Span[] {
  const passages: Span[] = [];
  for (let sentence = 0; sentence < analysis.sentences; sentence++) {
    const current = passages.at(-1);
    if (current && !analysis.startsPassage(sentence)) current.end = analysis.end(sentence);
    else passages.push(analysis.span(sentence));
  }
  return passages;
}

/** The speaker's name leads, since "I" means nothing to a model without it. */
export function withSpeaker(name: string, text: string): string {
  return name === '' ? text : `${name}: ${text}`;
}

/** A long prompt is mostly pasted material, with the question at one end or the other. */
export function queryForModel(query: string): string {
  if (query.length <= 2 * QUERY_END_CHARACTERS) return query;
  return `${query.slice(0, QUERY_END_CHARACTERS)} … ${query.slice(-QUERY_END_CHARACTERS)}`.toWellFormed();
}

/** A fact is drowned in a passage about other things, so each thing that a user told is embedded by itself as well. */
export function textsToEmbed(row: MessageRow): { start: number; text: string }[] {
  const analysis = new Analysis(row.analysis);
  const passages = passagesOf(analysis).slice(0, MOST_PASSAGES);
  const told = new Map<number, Span>();
  for (let part = 0; part < analysis.parts; part++) {
    const [sentence] = analysis.sentencesOfPart(part);
    const span = analysis.span(sentence);
    const isPassage = passages.some(({ start, end }) => start === span.start && end === span.end);
    if (analysis.lasting(part) !== undefined && !isPassage) told.set(sentence, span);
  }
  return [...passages, ...told.values()].map(({ start, end }) => ({
    start,
    text: withSpeaker(row.name, row.content.slice(start, end)),
  }));
}
