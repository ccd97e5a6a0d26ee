import type { Kind } from '../../../../packages/core/src/statements/classifier/kinds.ts';
import type { Session } from '../datasets/memora.ts';
import { loadLives } from '../datasets/memora-lives.ts';
import type { LabelledMessage } from './real-text.ts';
import type { Targets } from './targets.ts';

/**
 * Of the chats of each kind, one in so many is taken. One generator's style must not swamp the corpus, and the fit of
 * whole answers needs messages that the classifier has not seen.
 */
const STEPS = { appointment: 1, task: 2, taste: 5, amount: 6, document: 8 } satisfies Partial<Record<Kind, number>>;
type Sorted = keyof typeof STEPS;

const KIND_OF_CATEGORY: Record<string, Sorted> = {
  calendar_event: 'appointment',
  todo_list: 'task',
  food_expenses: 'amount',
  step_tracker: 'amount',
};

function kindOf({ session_type: type, operation_details: details }: Session): Sorted | undefined {
  if (type !== 'activity') return type === 'preference' ? 'taste' : undefined;
  return details?.category ? KIND_OF_CATEGORY[details.category] : 'document';
}

/** The turns of Memora's quarters that add, change or end something, by its makers' labels for their chats. */
export function toldInMemora(folder: string | undefined): LabelledMessage[] {
  const told = loadLives(folder, 'quarterly').flatMap((life) => life.told.filter(({ isMain }) => isMain));
  return told.flatMap(({ session, content }) => {
    const kind = kindOf(session);
    if (!kind || session.session_id % STEPS[kind] !== 0) return [];
    const known: Targets = { amount: 0, task: 0, appointment: 0, document: 0, [kind]: 1, salience: 1, private: 0 };
    if (kind !== 'document' && session.operation !== 'update') known.over = Number(session.operation === 'delete');
    return { set: 'memora', source: 'memora', text: content, sentences: [], known };
  });
}
