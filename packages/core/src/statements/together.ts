import { MAX_STATEMENTS } from '../base/limits.ts';
import { overlap } from '../base/spans.ts';
import { readingOf } from '../text/message-reading.ts';
import { mayHoldSecret, redactSecrets } from '../text/secrets/secrets.ts';
import { wordsOf } from '../text/words.ts';
import { type RatedClause, type Rating, UNRATED, type WholeRating } from './classifier/classify.ts';
import { CREDENTIAL, PREGNANCY, PRIVATE_SUBJECTS } from './classifier/kinds.ts';
import { isNotMeant, isSurely, LIKELY } from './classifier/likely.ts';
import { isAbroad } from './classifier/pieces.ts';

/** In characters. Further off than this, a long message has moved on to something else. */
const REACH_OF_A_SECRET = 400;
/** A clause that is this sure of its own kind keeps it, whatever stands around it. */
const SURE_BY_ITSELF = 0.8;

const SURE_AS_A_WHOLE = 0.5;

type Message = { readonly content: string };

/** Settles what a user's clauses take from each other and from the message as a whole. Strongest first. */
export function readTogether(message: Message, rated: RatedClause[], whole: WholeRating | undefined): RatedClause[] {
  for (const clause of rated) {
    // A wrong withdrawal hides a true statement, so the message must bear out what one clause seems to ask.
    const isBorneOut = whole ? whole.forgets >= LIKELY.forgetsAsAWhole : isSure(clause);
    if (clause.kind === 'forget' && !isBorneOut) clause.kind = 'chatter';
    // Whatever happens to a pregnancy is news of it.
    if (clause.kind === 'event' && clause.subjects & PREGNANCY) clause.news = Math.max(clause.news, LIKELY.news);
  }
  if (whole && rated.length > 1) applyWhole(rated, whole);
  for (const clause of rated) {
    if (clause.kind === 'forget' && !isPhrased(message, clause)) clause.kind = 'chatter';
    takeTermFromSentence(clause, rated);
  }
  const clauses = withCredentials(message, rated);
  spreadPrivacy(clauses, whole);
  for (const clause of clauses) {
    // Only a statement can be held back, or be shown beside another.
    const isSecret = isSurely('borrowed', clause) ? clause.subjects === CREDENTIAL : clause.privacy >= LIKELY.private;
    if (isNotMeant(clause) && !isSecret)
      Object.assign(clause, { salience: 0, lasting: 0, profile: 0, privacy: 0, leanings: 0 });
    else if (isSecret || tellsOfChange(clause)) makeStatement(clause);
  }
  return clauses.sort((a, b) => b.salience - a.salience);
}

const tellsOfChange = ({ kind, news, retracts, over }: Rating): boolean =>
  news >= LIKELY.news || retracts >= LIKELY.retracts || (kind === 'decision' && over >= LIKELY.over);

/** A row of English nouns asks nothing, whichever they are, and nor does markup. */
function isPhrased({ content }: Message, { start, end }: RatedClause): boolean {
  if (/[<>]/.test(content.slice(start, end).normalize('NFKC'))) return false;
  const words = wordsOf(content, start, end).map(({ spelling }) => spelling);
  return isAbroad(words) || words.some(({ isGrammar }) => isGrammar);
}

function makeStatement(clause: RatedClause): void {
  clause.salience = Math.max(clause.salience, 0.5);
  if (clause.categories.length === 0) clause.categories = ['personal'];
}

function takeKind(clause: RatedClause, { kind, sureness, term }: Pick<Rating, 'kind' | 'sureness' | 'term'>): void {
  Object.assign(clause, { kind, sureness, term });
}

const isSure = ({ sureness }: Rating): boolean => sureness >= SURE_BY_ITSELF;
const asks = (clause: Rating): boolean => clause.kind === 'request' || clause.kind === 'forget';

function applyWhole(clauses: readonly RatedClause[], whole: WholeRating): void {
  const told = clauses.filter((clause) => !asks(clause));
  const [first] = clauses.toSorted((a, b) => a.start - b.start);
  if (whole.handsOver >= LIKELY.handsOver) {
    // The first clause does the handing over, unless the request comes last or is run into the text.
    for (const clause of told)
      if (clause !== first || clause.kind === 'borrowed' || clause.profile >= LIKELY.inProfile)
        takeKind(clause, { ...whole, kind: 'borrowed', sureness: 1 });
    return;
  }
  const [best] = told;
  if (whole.news >= LIKELY.news && best) best.news = Math.max(best.news, whole.news);
  if (best) best.retracts = Math.max(best.retracts, whole.retracts);
  for (const clause of told) if (clause.news >= LIKELY.news) clause.subjects |= whole.subjects & ~PRIVATE_SUBJECTS;
  if (isSurely('state', whole)) for (const clause of told) if (!isSure(clause)) takeKind(clause, whole);
  for (const kind of ['forget', 'retract'] as const) {
    const isMissed =
      whole.kind === kind && whole.sureness >= SURE_AS_A_WHOLE && !clauses.some((clause) => isSurely(kind, clause));
    const likeliest = isMissed && (clauses.find((clause) => clause.kind === kind) ?? clauses.at(-1));
    if (likeliest) takeKind(likeliest, whole);
  }
}

/** "I have the flu, so keep it short" asks for no more than the flu's length. A name or an allergy outlasts it. */
function takeTermFromSentence(clause: RatedClause, clauses: readonly RatedClause[]): void {
  if (clause.profile < LIKELY.inProfile / 2 || clause.kind === 'name' || (clause.kind === 'safety' && isSure(clause)))
    return;
  const isOwnSentence = (other: RatedClause): boolean => other.sentence === clause.sentence && other !== clause;
  const limits = (other: RatedClause): boolean =>
    (other.kind === 'state' && (clause.address >= 0.5 || (isSurely('state', other) && other.start < clause.start))) ||
    (isSurely('one-off', other) && (clause.address >= 0.5 || !isSure(clause)));
  const frame = clauses.find((other) => isOwnSentence(other) && limits(other));
  if (frame) takeKind(clause, frame);
}

/** A password or a number is private wherever it stands, in a pasted letter too. */
function withCredentials(message: Message, clauses: RatedClause[]): RatedClause[] {
  const { content } = message;
  const redacted = mayHoldSecret(content) ? redactSecrets(content) : content;
  if (redacted === content) return clauses;
  const all = [...clauses];
  let from = 0;
  for (const sentence of readingOf(message)) {
    for (const { start, end } of sentence.clauses) {
      if (all.length > 2 * MAX_STATEMENTS) return all;
      const kept = redacted.indexOf(content.slice(start, end), from);
      if (kept >= 0) from = kept;
      else {
        const known = all.find((clause) => overlap(clause, { start, end }));
        const secret = known ?? { ...UNRATED, start, end, sentence: sentence.start };
        if (!known) all.push(secret);
        Object.assign(secret, { privacy: 1, subjects: CREDENTIAL });
      }
    }
  }
  return all;
}

/** "I got the bus there alone and told nobody" is as private as the sentence before it. */
function spreadPrivacy(clauses: readonly RatedClause[], whole: WholeRating | undefined): void {
  const isSecret = (rating: Rating): boolean => rating.privacy >= LIKELY.private;
  const secrets: (Rating & { start?: number })[] = clauses.filter(isSecret).map((clause) => ({ ...clause }));
  if (whole && isSecret(whole)) secrets.push(whole);
  const likeliest = Math.max(...clauses.map(({ privacy }) => privacy));
  for (const clause of clauses) {
    for (const { start = clause.start, subjects } of secrets) {
      const onSubject = subjects & PRIVATE_SUBJECTS;
      const isNear = Math.abs(start - clause.start) <= REACH_OF_A_SECRET && onSubject !== CREDENTIAL;
      const isOnSubject = (clause.subjects & onSubject) > 0;
      const standsApart =
        (isSure(clause) && !isOnSubject && clause.kind !== 'fact' && clause.kind !== 'event') ||
        clause.kind === 'forget';
      const isPart =
        clause.privacy === likeliest ||
        isSecret(clause) ||
        (!standsApart && (isOnSubject || clause.privacy >= LIKELY.privateBeside));
      if (!isNear || !isPart) continue;
      clause.privacy = Math.max(clause.privacy, LIKELY.private);
      if (clause.subjects !== CREDENTIAL) clause.subjects |= onSubject & ~CREDENTIAL;
    }
  }
}
