import { CATEGORIES } from '../../base/categories.ts';
import { MAX_STATEMENTS } from '../../base/limits.ts';
import type { Span } from '../../base/spans.ts';
import type { Category } from '../../base/types/messages.ts';
import type { Clause } from '../../text/clauses.ts';
import { handsOverSpeech } from '../../text/introductions.ts';
import { readingOf } from '../../text/message-reading.ts';
import type { Sentence } from '../../text/reading.ts';
import type { Source } from '../../text/sources.ts';
import { UNSPACED } from '../../text/words.ts';
import { emitFeatures, emitUserFeatures, type FeatureSink, type Voice } from './features.ts';
import { type LinearModel, logistic } from './linear-model.ts';
import { Setting } from './setting.ts';

/** The model's first outputs, each a likelihood from 0 to 1. The categories follow, in order. */
export const JUDGEMENTS = ['salience', 'lasting', 'profile', 'address'] as const;
export const OUTPUTS: number = JUDGEMENTS.length + CATEGORIES.length;

export interface RatedClause extends Span {
  /** That it is worth remembering. */
  salience: number;
  /** That it would still matter weeks later. This and the next two are 0 unless a user spoke. */
  lasting: number;
  /** That an assistant should know it in every chat. */
  profile: number;
  /** That it says how to address or answer the user, given that it belongs in the profile. */
  address: number;
  /** The likeliest, and a second if it comes close. None for plain noise. */
  categories: Category[];
}

/** A `note` is a user's text that is their own throughout, whatever its headings and steps. */
export type Speaker = Voice | 'note';

type Message = { readonly content: string };

/** A message's most salient clauses, strongest first. */
export type Classifier = (message: Message, speaker: Speaker) => RatedClause[];

/** A second category counts when it is a third as likely as the first. */
const CLOSE_SECOND = Math.log(3);

/** Below this a clause is plain noise, and its category is not worked out. */
export const PLAIN_NOISE = 0.25;

/** What a user retells may be about them, as in "my doctor says I'm anaemic". */
const SPOKEN: ReadonlySet<Source> = new Set(['own', 'reported']);
const WRITTEN: ReadonlySet<Source> = new Set([...SPOKEN, 'document', 'plan'] as const);

/** Others' words state nothing, and of a script without spaces the model knows nothing. */
function isStatable({ source, words }: Clause, speaker: Speaker): boolean {
  const sources = speaker === 'user' ? SPOKEN : WRITTEN;
  return sources.has(source) && words.some(({ spelling }) => spelling !== UNSPACED);
}

/** Calls `visit` for each statable clause, with a function that emits all its features. */
export function visitClauses(
  message: Message,
  speaker: Speaker,
  visit: (clause: Clause, emitAll: (emit: FeatureSink) => void, sentence: Sentence) => void,
): void {
  const voice = speaker === 'note' ? 'user' : speaker;
  const setting = voice === 'user' ? new Setting(message) : undefined;
  for (const sentence of readingOf(message)) {
    const around = setting?.of(sentence);
    for (const clause of sentence.clauses) {
      if (!isStatable(clause, speaker) || (around && handsOverSpeech(message.content, clause))) continue;
      const emitAll = (emit: FeatureSink): void => {
        emitFeatures(message.content, clause, voice, emit);
        if (around) emitUserFeatures(clause, around, emit);
      };
      visit(clause, emitAll, sentence);
    }
  }
}

function categoriesOf(model: LinearModel): Category[] {
  const logits = CATEGORIES.map((_, i) => model.output(JUDGEMENTS.length + i));
  const best = Math.max(...logits);
  const first = logits.indexOf(best);
  logits[first] = -Infinity;
  const next = Math.max(...logits);
  const positions = best - next < CLOSE_SECOND ? [first, logits.indexOf(next)] : [first];
  return positions.map((position) => CATEGORIES[position] as Category);
}

function strongest(candidates: RatedClause[]): RatedClause[] {
  candidates.sort((a, b) => b.salience - a.salience);
  return candidates.length > MAX_STATEMENTS ? candidates.slice(0, MAX_STATEMENTS) : candidates;
}

/** What lasts is worth remembering at these odds: a doubtful rule costs more to lose than to keep. */
const LASTING_ODDS = 1.5;

function rate(model: LinearModel, { start, end }: Span, isUsers: boolean): RatedClause {
  const rated: RatedClause = {
    start,
    end,
    salience: logistic(model.output(0)),
    lasting: 0,
    profile: 0,
    address: 0,
    categories: [],
  };
  if (isUsers) {
    const logit = model.output(1);
    rated.lasting = logistic(logit);
    rated.salience = Math.max(rated.salience, logistic(logit + Math.log(LASTING_ODDS)));
  }
  if (rated.salience < PLAIN_NOISE) return rated;
  rated.categories = categoriesOf(model);
  if (isUsers) {
    rated.profile = logistic(model.output(2));
    rated.address = logistic(model.output(3));
  }
  return rated;
}

export function createClassifier(model: LinearModel): Classifier {
  return (message, speaker) => {
    let candidates: RatedClause[] = [];
    visitClauses(message, speaker, (clause, emitAll) => {
      model.reset();
      emitAll(model.add);
      candidates.push(rate(model, clause, speaker === 'user' || speaker === 'note'));
      if (candidates.length >= 4 * MAX_STATEMENTS) candidates = strongest(candidates);
    });
    return strongest(candidates);
  };
}
