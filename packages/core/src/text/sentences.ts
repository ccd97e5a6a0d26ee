import type { Span } from '../base/spans.ts';
import { boundaryBefore, isSpace } from './characters/characters.ts';

const MAX_SENTENCE_LENGTH = 400;
/** A line end, or closing punctuation with the quotes and brackets that follow it. */
const ENDING = /[\n\r\u0085\u2028\u2029]|[.!?…。！？｡؟۔।॥։።]+["'”’»)\]*_」』）]*/g;
/** Scripts that put no space after a sentence have stops of their own. */
const FULL_WIDTH_STOP = /[。！？｡]/;
const ABBREVIATION =
  /(?:^|[\s("'])(?:[Mm]rs?|Ms|[Dd]r|Prof|Sr|Sra|Jr|St|Mt|Mme|vs|cf|approx|ca|bzw|[Ff]ig|e\.g|i\.e|z\. ?B|(?:[A-Z]\.)+[A-Z])$/;
const ABBREVIATION_BEFORE_NUMBER = /\b(?:Jan|Feb|Mar|Apr|Jun|Jul|Aug|Sept?|Oct|Nov|Dec|No|Nr|pp?|v)$/;
const ABBREVIATION_BEFORE_LOWER_CASE = /(?:\b(?:etc|[ap]\.m|Inc|Ltd|Co|incl|min|max)|\.\.)$/;
const INITIAL = /(?:^|\b[A-Z][a-z]*\.? )[A-HJ-Z]$/;
const LIST_MARKER = /^(?:\d{1,3}|[a-z])$/;
const CLAUSE_END = /[,;:，、；،]/;

const HEADER =
  /^(?:\s*(?:\[[^[\]\n]{8,300}\](?=\s)|<([a-z][\w-]{0,40})(?: [^<>\n]{0,200})?>[^<]{0,4000}<\/\1>)){1,8}(?=\s*[^\s\]<])/i;

/** Where the labels end that an application has put before a person's words, in brackets or in tags. 0 if none. */
export function headerEnd(text: string): number {
  return HEADER.exec(text)?.[0].length ?? 0;
}

/** Sentences and lines, in order, without the white space around them. Long ones are cut at a clause or a word. */
export function sentencesOf(text: string): Span[] {
  const spans: Span[] = [];
  let start = headerEnd(text);
  if (start > 0)
    for (const line of text.slice(0, start).matchAll(/.+/g))
      addSpans(spans, text, line.index, line.index + line[0].length, MAX_SENTENCE_LENGTH);
  ENDING.lastIndex = start;
  for (let match = ENDING.exec(text); match; match = ENDING.exec(text)) {
    const end = ENDING.lastIndex;
    if (!endsSentence(text, start, match.index, match[0])) continue;
    addSpans(spans, text, start, end, MAX_SENTENCE_LENGTH);
    for (start = end; isSpace(text.charCodeAt(start)); ) start++;
    ENDING.lastIndex = start;
  }
  addSpans(spans, text, start, text.length, MAX_SENTENCE_LENGTH);
  return spans;
}

/** Cuts a span into parts of at most `maxLength`, at clauses or words where it can and never inside a character. */
export function splitSpan(text: string, { start, end }: Span, maxLength: number): Span[] {
  const spans: Span[] = [];
  addSpans(spans, text, start, end, maxLength);
  return spans;
}

function endsSentence(text: string, start: number, at: number, ending: string): boolean {
  const end = at + ending.length;
  if (end === text.length || isSpace(ending.charCodeAt(0))) return true;
  if (!isSpace(text.charCodeAt(end))) return FULL_WIDTH_STOP.test(ending) && boundaryBefore(text, end, end - 1) === end;
  const after = text.charAt(end + 1);
  const goesOnInLowerCase = after >= 'a' && after <= 'z';
  if (ending !== '.') return !(goesOnInLowerCase && /^\.\.|…|["”»)]$/.test(ending));
  const before = text.slice(Math.max(start, at - 16), at);
  if (ABBREVIATION.test(before) || LIST_MARKER.test(before)) return false;
  if (goesOnInLowerCase) return !ABBREVIATION_BEFORE_LOWER_CASE.test(before);
  if (after >= '0' && after <= '9') return !ABBREVIATION_BEFORE_NUMBER.test(before);
  return !INITIAL.test(before);
}

function addSpans(spans: Span[], text: string, from: number, to: number, maxLength: number): void {
  let start = from;
  while (start < to) {
    if (isSpace(text.charCodeAt(start))) {
      start++;
      continue;
    }
    const cut = to - start > maxLength ? cutPoint(text, start, to, maxLength) : to;
    let end = cut;
    while (isSpace(text.charCodeAt(end - 1))) end--;
    spans.push({ start, end });
    start = cut;
  }
}

function cutPoint(text: string, start: number, to: number, maxLength: number): number {
  const limit = start + maxLength;
  let wordEnd = 0;
  let punctuationEnd = 0;
  for (let at = limit; at > start + maxLength / 2; at--) {
    const afterClause = CLAUSE_END.test(text.charAt(at - 1));
    if (isSpace(text.charCodeAt(at))) {
      if (afterClause) return at;
      wordEnd ||= at;
    } else if (afterClause) punctuationEnd ||= at;
  }
  if (wordEnd) return wordEnd;
  // A character longer than `maxLength` stays whole.
  for (let at = punctuationEnd || limit; at < to; at++) {
    const cut = boundaryBefore(text, at, start);
    if (cut > start) return cut;
  }
  return to;
}
