/*
 * What a clause can be and be about. apps/bench/src/classifier/SCHEME.md says what each word means. The order of both
 * lists is that of the classifier's outputs, and is stored with each statement.
 */

// biome-ignore format: as a list
export const KINDS = [
  'name', 'instruction', 'rule', 'safety', 'aversion', 'circumstance', 'news', 'state', 'taste', 'task', 'appointment',
  'amount', 'document', 'decision', 'event', 'fact', 'one-off', 'forget', 'retract', 'borrowed', 'request', 'chatter',
  'go-ahead',
] as const;
export type Kind = (typeof KINDS)[number];

// biome-ignore format: as a list
export const SUBJECTS = [
  'home', 'work', 'study', 'partner', 'family', 'pet', 'vehicle', 'money', 'travel', 'food', 'health', 'pregnancy', 'style',
  'sexual', 'mental', 'addiction', 'abuse', 'sexuality', 'affair', 'fertility', 'debt', 'legal', 'immigration', 'credential',
] as const;
export type Subject = (typeof SUBJECTS)[number];

/** A set of subjects, as bits. */
export function subjectBits(...subjects: Subject[]): number {
  return subjects.reduce((bits, subject) => bits | (1 << SUBJECTS.indexOf(subject)), 0);
}

export const PRIVATE_SUBJECTS: number = subjectBits(...SUBJECTS.slice(SUBJECTS.indexOf('sexual')));

const STANDING: ReadonlySet<Kind> = new Set([
  'name',
  'instruction',
  'rule',
  'safety',
  'aversion',
  'circumstance',
  'news',
  'taste',
]);

/** Whether this kind of statement holds of the person until they say otherwise. */
export const isStanding = (kind: Kind): boolean => STANDING.has(kind);

export const CREDENTIAL: number = subjectBits('credential');
/** Whether all that is private about it is a password or a number, which only its value gives away. */
export const isCredential = (subjects: number): boolean => (subjects & PRIVATE_SUBJECTS) === CREDENTIAL;
export const PREGNANCY: number = subjectBits('pregnancy');

/** What a turn can want every one of. The order is that of the turn model's outputs, and of the shelves. */
export const SORTS = ['amounts', 'tasks', 'appointments', 'document', 'tastes'] as const;
export type Sort = (typeof SORTS)[number];
