import { type ClaimClause, isContent, VERBS } from './clauses.ts';
import { Cue } from './lexicon/cues.ts';
import { ownerOf } from './owner.ts';
import type { Token, Value } from './tokens.ts';
import { isSelfEvident, stemOf } from './vocabulary.ts';

/** What a claim says, as far as comparing needs. Words are stems. */
export interface Gist {
  values: Value[];
  /** All that it asserts. */
  words: string[];
  /** The words in the clauses that give a value, and of those the ones before the verb. */
  focus: string[];
  subject: string[];
  /** Neighbouring words, such as `billing servic`. */
  compounds: string[];
  /** The pieces of a system or a life that it speaks of. */
  parts: string[];
  /** What it says has stopped, and what it merely negates. */
  ended: string[];
  denied: string[];
  /** Whose it is, when not the speaker's. `SOMEONE` for a pronoun. */
  owner: string;
  /** Said of "I" or "my", rather than of a team or a thing. */
  personal: boolean;
  /** The cues of the clauses that matter, and of the rest of the sentence and its neighbours. */
  cues: number;
  around: number;
}

/** "I'm down to 78 kg" speaks of weight without the word. */
const NAMED_BY_UNIT = new Set(['weight', 'age', 'region', 'email', 'instance']);
const NEAR_BEFORE = 3;
const FIRST_PERSON = /^(?:i|im|ive|my|me)\b/;

function add(list: string[], word: string): void {
  if (!list.includes(word)) list.push(word);
}

/** In "we met on Friday" and "I spent $40" the value belongs to one event, which no later event undoes. */
function isOfAnEvent(tokens: readonly Token[], index: number): boolean {
  const before = tokens.slice(0, index);
  const verb = before.findLast(({ cues }) => cues & VERBS);
  const lead = tokens[index - (tokens[index - 1]?.text === 'a' ? 2 : 1)]?.text;
  if (lead === 'since' || lead === 'last') return true;
  // A caption, "a photo of three turtles", is of one moment too.
  if (!verb) return (lead === 'of' || lead === 'with') && before.some(({ text }) => text === 'a');
  return (verb.cues & VERBS) === Cue.pastTense && !before.some(({ cues }) => cues & (Cue.change | Cue.post));
}

function wordsNear(tokens: readonly Token[], index: number): string[] {
  const wordsOf = (some: readonly Token[]): string[] =>
    some.filter((token) => isContent(token) && !token.stem.startsWith('=')).map(({ stem }) => stem);
  const before = wordsOf(tokens.slice(Math.max(0, index - 9), index)).slice(-NEAR_BEFORE);
  return [...before, ...wordsOf(tokens.slice(index + 1, index + 6)).slice(0, before.length < 2 ? 3 : 2)];
}

function purposeOf(tokens: readonly Token[], index: number): Pick<Value, 'purpose'> {
  const isScoped = /^(?:for|on|in)$/.test(tokens[index + 1]?.text ?? '');
  const word = isScoped ? tokens.slice(index + 2, index + 8).findLast(isContent) : undefined;
  return word ? { purpose: word.stem } : {};
}

function addValues(gist: Gist, tokens: readonly Token[], index: number): void {
  for (const value of tokens[index]?.values ?? []) {
    if (isSelfEvident(value.kind)) gist.values.push({ ...value, ...purposeOf(tokens, index) });
    else if (!isOfAnEvent(tokens, index)) gist.values.push({ ...value, near: wordsNear(tokens, index) });
    if (NAMED_BY_UNIT.has(value.kind)) add(gist.words, stemOf(value.kind));
  }
  const lead = `${tokens[index - 2]?.text} ${tokens[index - 1]?.text}`;
  if (/^(?:calls? me|go by)$/.test(lead)) add(gist.words, stemOf('name'));
}

function addWords(gist: Gist, tokens: readonly Token[], matters: boolean): void {
  let inSubject = matters;
  let last: Token | undefined;
  for (const [index, token] of tokens.entries()) {
    const { stem, stance, cues, values } = token;
    if (cues & (VERBS | Cue.speaker)) inSubject = false;
    const isWord = isContent(token) && stance !== 'aside';
    if (isWord && stance !== 'held') add(gist[stance as 'ended' | 'denied'], stem);
    else if (isWord) {
      add(gist.words, stem);
      if (matters) add(gist.focus, stem);
      if (values) addValues(gist, tokens, index);
      else {
        if (inSubject) add(gist.subject, stem);
        if (cues & Cue.part) add(gist.parts, stem);
        if (last && !(cues & VERBS)) add(gist.compounds, `${last.stem} ${stem}`);
      }
    }
    last = isWord && !values && !(cues & VERBS) ? token : undefined;
  }
}

/** Of the part of a sentence between two offsets. */
export function gistOf(clauses: readonly ClaimClause[], start: number, end: number, around: number): Gist {
  const gist: Gist = {
    values: [],
    words: [],
    focus: [],
    subject: [],
    compounds: [],
    parts: [],
    ended: [],
    denied: [],
    owner: '',
    personal: false,
    cues: 0,
    around,
  };
  let owner = '';
  let isOwned = false;
  let ownCues = 0;
  for (const clause of clauses) {
    owner = ownerOf(clause) ?? owner;
    const tokens = clause.tokens.filter((token) => token.start >= start && token.start < end);
    const matters = tokens.some(({ values, stance }) => (stance === 'held' ? values : stance !== 'aside'));
    if (matters) gist.cues |= clause.cues;
    else gist.around |= clause.cues;
    if (tokens.length === 0) continue;
    ownCues |= clause.cues;
    gist.personal ||= clause.tokens.some(({ text }) => FIRST_PERSON.test(text));
    if (!isOwned) gist.owner = owner;
    isOwned ||= matters;
    addWords(gist, tokens, matters);
  }
  gist.cues ||= ownCues;
  return gist;
}
