import type { Candidate, Wording } from './candidate.ts';
import type { Matcher } from './match.ts';

/** Terms are counted by their low bits. The few that share a slot blur a prior, and change no match. */
const SLOTS = 1 << 13;
const MAX_TERMS_PER_TURN = 600;
const FEEDBACK_TURNS = 8;
/** Past these, a message is only long. */
const MAX_RARITY = 15;
const MAX_ECHO = 4;

/** By slot. They are cleared and used again, since fresh memory of this size costs more than the counting. */
const users = new Uint32Array(SLOTS);
const marks = new Uint32Array(SLOTS);
const feedbackBySlot = new Float64Array(SLOTS);

/** Turn `i` has the distinct slots from `slots[starts[i]]` up to `slots[starts[i + 1]]`. */
interface Usage {
  slots: Uint16Array;
  starts: number[];
  /** By the number of turns that use a slot: 1 for a term of one turn, and near 0 for a term of all. */
  rarities: Float64Array;
}

/** Sets each turn's `wording`, apart from `raised`. `candidates` are newest first, and have their `match`. */
export function compareWording(candidates: readonly Candidate[], matcher: Matcher, best: number): void {
  const oldestFirst = candidates.toReversed();
  const usage = countTerms(oldestFirst);
  lendFromBestMatches(oldestFirst, usage, matcher, best);
  marks.fill(0);
  const places = new Map<Candidate | null | undefined, number>();
  for (const candidate of oldestFirst) {
    const place = places.size;
    const before = places.get(candidate.before);
    if (before !== undefined) mark(usage, before, place);
    sumUp(candidate.wording, usage, place);
    places.set(candidate, place);
  }
}

function mark({ slots, starts }: Usage, place: number, value: number): void {
  for (let i = starts[place] as number; i < (starts[place + 1] as number); i++) marks[slots[i] as number] = value;
}

/** The slots of the turn before are marked with `place`. */
function sumUp(wording: Wording, usage: Usage, place: number): void {
  const { slots, starts, rarities } = usage;
  let { rarity, feedback, echo } = wording;
  for (let i = starts[place] as number; i < (starts[place + 1] as number); i++) {
    const slot = slots[i] as number;
    const own = rarities[users[slot] as number] as number;
    rarity += own * own * own;
    feedback += feedbackBySlot[slot] as number;
    if (place > 0 && marks[slot] === place) echo += own;
  }
  wording.rarity = Math.min(rarity, MAX_RARITY);
  wording.echo = Math.min(echo, MAX_ECHO);
  // Rounding leaves a trace of the turn's own shares, which would part two equal turns.
  wording.feedback = feedback < 1e-9 ? 0 : feedback;
}

/** Sets, by slot, the weight that the best matches lend to their other terms. */
function lendFromBestMatches(candidates: readonly Candidate[], usage: Usage, matcher: Matcher, best: number): void {
  const { slots, starts, rarities } = usage;
  const asked = new Set(matcher.terms.map((term) => term & (SLOTS - 1)));
  feedbackBySlot.fill(0);
  const leaders = candidates.filter(({ match }) => match.bm25 > 0).sort((a, b) => a.match.bm25 - b.match.bm25);
  for (const candidate of leaders.slice(-FEEDBACK_TURNS)) {
    const place = candidates.indexOf(candidate);
    const own = slots.subarray(starts[place], starts[place + 1]);
    const weight = (candidate.match.bm25 / best) ** 2 / Math.sqrt(own.length);
    for (const slot of own) {
      const share = asked.has(slot) ? 0 : weight * (rarities[users[slot] as number] as number) ** 2;
      feedbackBySlot[slot] = (feedbackBySlot[slot] as number) + share;
      // A turn is no evidence for itself.
      candidate.wording.feedback -= share;
    }
  }
}

/** Counts the turns that use each slot, and sets `novelty` on the way. */
function countTerms(candidates: readonly Candidate[]): Usage {
  const slots = new Uint16Array(candidates.reduce((sum, candidate) => sum + termsRead(candidate), 0));
  const starts = [0];
  users.fill(0);
  const lastUser = marks.fill(0);
  let size = 0;
  for (const candidate of candidates) {
    const { analysis } = candidate;
    const user = starts.length;
    const start = size;
    let fresh = 0;
    for (let i = 0, end = termsRead(candidate); i < end; i++) {
      const slot = analysis.term(i) & (SLOTS - 1);
      if (lastUser[slot] === user) continue;
      if (lastUser[slot] === 0) fresh++;
      lastUser[slot] = user;
      users[slot] = (users[slot] as number) + 1;
      slots[size++] = slot;
    }
    // The 3 keeps a turn of one new word from seeming all news.
    candidate.wording.novelty = fresh / (size - start + 3);
    starts.push(size);
  }
  const rarities = new Float64Array(candidates.length + 1);
  const scale = Math.log(candidates.length + 1);
  for (let count = 1; count <= candidates.length; count++) rarities[count] = 1 - Math.log(count) / scale;
  return { slots, starts, rarities };
}

const termsRead = ({ analysis }: Candidate): number => Math.min(analysis.terms, MAX_TERMS_PER_TURN);
