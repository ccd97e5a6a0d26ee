import { Cue } from './lexicon/cues.ts';
import type { Stance, Token } from './tokens.ts';

export interface ClaimClause {
  tokens: Token[];
  cues: number;
}

export const VERBS: number = Cue.copula | Cue.holds | Cue.pastTense | Cue.presentTense | Cue.change | Cue.ends;

const JOINS = new Set(['but', 'because', 'so', 'though', 'although', 'while', 'whereas', 'then', 'which']);
const ASKS = /^(?:what|whats|which|who|why|how|hows|where|wheres|anyone|any)$/;
const AUXILIARY = /^(?:is|are|do|does|did|can|will|shall|has|have|was|isnt|arent|dont|doesnt)$/;
const REQUEST = /^(?:can|could|would|will) (?:you|u)\b/;
const ENDS_SCOPE = /^(?:to|for|with|and|now|at|since|when|as|after|this|last|by)$/;
/** How many words a "not" or "stopped" reaches. */
const SCOPE_WORDS = 4;

export const isContent = (token: Token): boolean => !(token.cues & Cue.filler) || token.values !== undefined;

function startsClause(token: Token, next: Token | undefined, cuesSoFar: number): boolean {
  if (token.afterPause || JOINS.has(token.text)) return true;
  // In "Mateo and I" the subject is not over yet.
  if (next?.text === 'i' && !(cuesSoFar & (Cue.speaker | Cue.presentTense | Cue.pastTense | Cue.change))) return false;
  return (
    token.text === 'and' &&
    next !== undefined &&
    ((next.cues & (Cue.speaker | Cue.mine)) > 0 || /^(?:the|it|its)$/.test(next.text))
  );
}

/** An unlisted word is taken for a verb only where little else could stand. */
function tenseOf({ text, cues, values, entry }: Token, last: Token | undefined): number {
  if (cues !== 0 || values || entry.senses.length > 0) return 0;
  const followsSubject = last !== undefined && /^(?:i|we|he|she|they|just)$/.test(last.text);
  if (text.endsWith('ed') && !text.endsWith('eed'))
    return !last || followsSubject || last.cues & Cue.person ? Cue.pastTense : 0;
  return followsSubject && last.text !== 'just' ? Cue.presentTense | Cue.holds : 0;
}

function split(tokens: readonly Token[]): ClaimClause[] {
  const clauses: ClaimClause[] = [];
  let clause: ClaimClause | undefined;
  for (const [index, token] of tokens.entries()) {
    // In "exam date: 17 May" the value belongs with what comes before it.
    const completes = token.values !== undefined && (tokens[index + 1]?.afterPause ?? true);
    if (!clause || (startsClause(token, tokens[index + 1], clause.cues) && !completes)) {
      clause = { tokens: [], cues: 0 };
      clauses.push(clause);
    }
    token.cues |= tenseOf(token, clause.tokens.at(-1));
    clause.tokens.push(token);
    clause.cues |= token.cues;
  }
  return clauses;
}

/** People often leave the question mark out, and put one on a request, which asks nothing. */
function isQuestion({ tokens }: ClaimClause, hasMark: boolean): boolean {
  const opening = JOINS.has(tokens[0]?.text ?? '') || tokens[0]?.text === 'and' ? 1 : 0;
  const [first, second] = [tokens[opening], tokens[opening + 1]];
  if (!first || REQUEST.test(`${first.text} ${second?.text}`)) return false;
  if (hasMark || ASKS.test(first.text)) return true;
  return AUXILIARY.test(first.text) && /^(?:i|we|you|it|there|anyone|they)$/.test(second?.text ?? '');
}

/** A cue covers what follows it, and what comes before unless that has a verb of its own in the present. */
function setAside({ tokens }: ClaimClause, cue: number): void {
  const at = tokens.findIndex(({ cues }) => cues & cue);
  const isTrailing = !tokens.slice(at + 1).some(isContent) && tokens[at]?.text !== 'if';
  const from = !isTrailing && tokens.slice(0, at).some(({ cues }) => cues & Cue.presentTense) ? at : 0;
  for (const [index, token] of tokens.entries()) {
    if (index > at && cue === Cue.former && token.text === 'now') return;
    if (index >= from && (cue === Cue.maybe || token.stance !== 'ended')) token.stance = 'aside';
  }
}

function scopeOpenedBy({ tokens, cues }: ClaimClause, index: number): Stance | undefined {
  const [token, next] = [tokens[index], tokens[index + 1]];
  if (!token) return undefined;
  if (token.cues & Cue.denies) return cues & Cue.ended ? 'ended' : token.cues & Cue.falls ? 'aside' : 'denied';
  if (token.text === 'over') return tokens.some(({ stem }) => stem === 'prefer') ? 'denied' : undefined;
  if (token.text === 'from')
    return cues & Cue.change && tokens.slice(index).some(({ text }) => text === 'to') ? 'ended' : undefined;
  if (/^(?:off|left) the$/.test(token.text)) return !tokens.slice(0, index).some(isContent) ? 'ended' : undefined;
  if (token.text === 'left') return next?.capital || tokens[index + 2]?.text === 'job' ? 'ended' : undefined;
  if (/^(?:renamed|switched|migrated)$/.test(token.text) && tokens[index + 2]?.text === 'to') return 'ended';
  return token.cues & Cue.ends ? 'ended' : undefined;
}

function markNegation(clause: ClaimClause): void {
  if (clause.cues & Cue.ended && !(clause.cues & Cue.denies)) {
    for (const token of clause.tokens) token.stance = 'ended';
    return;
  }
  let scope: Stance | undefined;
  let covered = 0;
  for (const [index, token] of clause.tokens.entries()) {
    const opened = scopeOpenedBy(clause, index);
    // "Not giving up on it" takes nothing back.
    if (opened)
      [scope, covered] = [scope && scope !== 'ended' && covered === 0 && opened === 'ended' ? 'aside' : opened, 0];
    else if (token.afterPause || covered >= SCOPE_WORDS || (covered > 0 && ENDS_SCOPE.test(token.text)))
      scope = undefined;
    else if (scope && (isContent(token) || token.entry.senses.length > 0)) {
      token.stance = scope;
      // In "I don't live in Leeds" the verb is not yet the thing denied.
      if (!(token.cues & Cue.holds)) covered++;
    }
  }
}

/** Splits a sentence, and gives each token its stance. */
export function readClauses(tokens: readonly Token[], endsInQuestionMark: boolean): ClaimClause[] {
  const clauses = split(tokens);
  let inStory = false;
  let asking = false;
  const lastAsked = endsInQuestionMark && !clauses.some((clause) => isQuestion(clause, false));
  for (const clause of clauses) {
    if (clause.cues & (Cue.denies | Cue.ends | Cue.ended | Cue.change | Cue.holds)) markNegation(clause);
    asking = (asking && endsInQuestionMark) || isQuestion(clause, lastAsked && clause === clauses.at(-1));
    if (asking) clause.cues |= Cue.question;
    inStory &&= !(clause.cues & (Cue.presentTense | Cue.now | Cue.change));
    if (asking || inStory) for (const token of clause.tokens) token.stance = 'aside';
    const than = clause.tokens.findIndex(({ text }) => text === 'than' || text === 'unlike');
    // What a thing is compared with is not given to it, unless it is a bound: "no more than 80".
    if (than >= 0) for (const token of clause.tokens.slice(than)) if (!token.values) token.stance = 'aside';
    if (clause.cues & Cue.maybe) setAside(clause, Cue.maybe);
    // "Two phones ago" is a story, and "we moved two weeks ago" is news.
    const last = clause.tokens.at(-1);
    if (last?.text === 'ago' && !(clause.cues & (Cue.change | Cue.ends | Cue.passing))) {
      last.cues |= Cue.former | Cue.filler;
      clause.cues |= Cue.former;
    }
    if (clause.cues & Cue.former) {
      setAside(clause, Cue.former);
      inStory = true;
    }
  }
  return clauses;
}
