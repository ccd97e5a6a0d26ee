import { seededRandom, type Vector } from './algebra.ts';
import type { Corpus } from './corpus.ts';
import { Learner, type Pieces } from './learner.ts';
import type { Lesson } from './start.ts';
import type { Vocabulary } from './vocabulary.ts';

/** How much each kind of pair counts beside one sentence of the teacher's. */
export interface PairWeights {
  /** A user's sentence, and another from the same chat. */
  chats: number;
  /** Our own lines of related texts. */
  related: number;
}

export const PAIR_WEIGHTS: PairWeights = { chats: 1, related: 1 };
const SETTINGS = { rate: 0.3, caution: 1, sharpness: 6 };
const EPOCHS = 2;
const LESSONS_A_STEP = 128;
const CHAT_PAIRS_A_STEP = 64;
const RELATED_PAIRS_A_STEP = 32;

/** Gives rows whose sums imitate the teacher, and bring related texts nearer than it does. */
export function fitRows(
  start: { rows: readonly Vector[]; lessons: readonly Lesson[] },
  corpus: Corpus,
  { cut }: Vocabulary,
  weights: PairWeights,
): Vector[] {
  const rows = start.rows.map((row) => row.slice());
  const learner = new Learner(rows, SETTINGS);
  const random = seededRandom();
  const pick = <T>(items: readonly T[]): T => items[Math.floor(random() * items.length)] as T;
  const chats = corpus.chats.map(({ user, assistant }) => ({ user: user.map(cut), assistant: assistant.map(cut) }));
  const related = corpus.related.map(({ asking, answering }) => ({
    asking: asking.map(cut),
    answering: answering.map(cut),
  }));

  function chatPair(): [Pieces, Pieces] {
    const { user, assistant } = pick(chats);
    return [pick(user), pick(pick([user, assistant]))];
  }
  function relatedPair(): [Pieces, Pieces] {
    const { asking, answering } = pick(related);
    return [pick(asking), pick(answering)];
  }

  const steps = (EPOCHS * start.lessons.length) / LESSONS_A_STEP;
  for (let step = 0; step < steps; step++) {
    for (let i = 0; i < LESSONS_A_STEP; i++) {
      const { pieces, target } = pick(start.lessons);
      learner.imitate(pieces, target);
    }
    if (weights.chats > 0) {
      learner.pullTogether(Array.from({ length: CHAT_PAIRS_A_STEP }, chatPair), weights.chats);
    }
    if (weights.related > 0) {
      learner.pullTogether(Array.from({ length: RELATED_PAIRS_A_STEP }, relatedPair), weights.related);
    }
  }
  return rows;
}
