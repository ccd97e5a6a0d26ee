import { type ClaimClause, isContent, VERBS } from './clauses.ts';
import { Cue } from './lexicon/cues.ts';
import type { Token } from './tokens.ts';

/** Stands for "he", "she" or "they". */
export const SOMEONE = '?';

const DONE_BY_PEOPLE =
  /^(?:uses|prefers|likes|loves|hates|lives|works|drives|swears by|does|takes|goes to|wears|plays|says|said|thinks|drinks|eats|speaks|studies|earns|shoots|writes|codes|moved|switched|bought|got an?|teaches|pays|starts|rides|keeps|wants|needs|puts|gets|weighs)$/;

const describes = ({ values = [], cues }: Token): boolean =>
  (cues & Cue.holds) > 0 || values.some(({ kind }) => kind !== 'weekday');

function isNamedDoer(token: Token, next: Token | undefined): boolean {
  const { capital, cues, values, entry } = token;
  const isName = capital && cues === 0 && !values && entry.senses.length === 0 && entry.nounOf.length === 0;
  return isName && !next?.values && (token.possessive || DONE_BY_PEOPLE.test(next?.text ?? ''));
}

function personAt(tokens: readonly Token[], index: number): string {
  const [token, next, third] = tokens.slice(index, index + 3);
  if (!token || (next?.text === 'and' && third?.text === 'i')) return '';
  if (isContent(token)) return token.entry.stem;
  // "They moved it to Friday" is nobody in particular, and "her boyfriend" is not the speaker's.
  if (token.text === 'they' && (next?.cues ?? 0) & Cue.change) return '';
  return next && next.cues & Cue.person ? `${token.text} ${next.stem}` : SOMEONE;
}

/** The other person that a clause is about; `''` for the speaker, and `undefined` when it names nobody. */
export function ownerOf({ tokens }: ClaimClause): string | undefined {
  for (const [index, token] of tokens.entries()) {
    const next = tokens[index + 1];
    // "My boss at Halden" and "as a manager" are about the speaker.
    if (token.cues & Cue.speaker || next?.text === 'at' || tokens[index - 2]?.text === 'as') return '';
    if (token.values && token.entry.senses.length === 0 && !token.capital) break;
    // So is "my wife", unless the clause goes on to say something of her.
    if (token.values?.[0]?.implied && !tokens.slice(index + 1).some(describes)) return '';
    if (token.cues & Cue.person && token.entry.nounOf.length === 0) return personAt(tokens, index);
    if (isNamedDoer(token, next)) return token.stem;
    if (token.cues & VERBS) break;
  }
  return tokens.some(({ text }) => /^(?:my|our|the)$/.test(text)) ? '' : undefined;
}
