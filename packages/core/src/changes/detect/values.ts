import { type ClaimClause, isContent, VERBS } from './clauses.ts';
import { framedValue, properValue } from './framed-values.ts';
import { Cue } from './lexicon/cues.ts';
import { listedValues } from './listed-values.ts';
import type { Spot } from './spot.ts';
import type { Token, Value } from './tokens.ts';
import { LABEL, PLACE } from './vocabulary.ts';

const SUBCOMMAND = /^(?:run|add|exec)$/;
const STATES = Cue.copula | Cue.holds | Cue.change;
/** How many words after such a verb a value still counts as its object. */
const OBJECT_REACH = 3;

const isUnlisted = ({ cues, values, entry }: Token): boolean => cues === 0 && !values && entry.nounOf.length === 0;

function valuesAt(spot: Spot): Value[] | undefined {
  const { token, index, clause } = spot;
  const { senses } = token.entry;
  if (senses.length > 0) {
    const listed = listedValues(spot);
    if (listed.length > 0) token.values = listed;
    const [first] = listed;
    if (first && !first.implied) token.stem = first.value;
  }
  const last = clause.tokens[index - 1];
  const isProper =
    (token.capital && !(token.cues & Cue.filler) && (last !== undefined || token.cues === 0)) ||
    senses.some(({ kind }) => kind === PLACE);
  // The rest of a name such as "Halden Bank" adds nothing to its first word, unless that was a title.
  if (isProper && /^(?:dr|mr|mrs|ms|prof)$/.test(token.text)) return undefined;
  if (isProper && last?.capital && last.values && !token.values) {
    token.cues |= Cue.filler;
    return undefined;
  }
  const found = (isProper ? properValue(spot) : undefined) ?? (isUnlisted(token) ? framedValue(spot) : undefined);
  return found ? [found] : token.values;
}

/** The number in "order 12 is late" says which order, and is no value of it. */
function markLabel({ tokens }: ClaimClause): void {
  const index = tokens.findIndex(({ values, cues }) => values || cues & (VERBS | Cue.speaker));
  const [noun, token, verb] = [tokens[index - 1], tokens[index], tokens[index + 1]];
  if (token?.values?.[0]?.kind !== 'number' || !noun || !verb || !(verb.cues & VERBS || verb.text.endsWith('ed')))
    return;
  if (noun.possessive || noun.text.endsWith('s') || token.afterPause || !isContent(noun) || !/^\d+$/.test(token.text))
    return;
  token.values = undefined;
  token.stem = LABEL + token.text;
}

/** In "bun run dev is failing" the words after the tool are its arguments, not a subject. */
function markCommand({ tokens }: ClaimClause, index: number): void {
  if (!SUBCOMMAND.test(tokens[index + 1]?.text ?? '')) return;
  for (const token of tokens.slice(index + 2, index + 3))
    if (!token.entry.senses.length || token.cues & Cue.part) token.cues = Cue.filler;
}

/** Gives their values to the tokens that name a listed thing, or stand where a value would. */
export function findValues(sentence: readonly Token[], clauses: readonly ClaimClause[]): void {
  for (const clause of clauses) {
    markLabel(clause);
    let sinceVerb = Number.POSITIVE_INFINITY;
    for (const [index, token] of clause.tokens.entries()) {
      const mayHaveValue = token.cues === 0 || token.capital || token.entry.senses.length > 0;
      if (token.stance !== 'aside' && mayHaveValue) token.values ??= valuesAt({ token, index, clause, sentence });
      if (token.values && (sinceVerb <= OBJECT_REACH || token.cues & STATES || clause.tokens[index - 1]?.possessive)) {
        for (const value of token.values) value.stated = true;
      }
      if (token.values) markCommand(clause, index);
      sinceVerb = token.cues & STATES ? 1 : sinceVerb + 1;
    }
  }
}
