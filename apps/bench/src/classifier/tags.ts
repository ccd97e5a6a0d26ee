import { isCategory } from '../../../../packages/core/src/base/categories.ts';
import type { Category } from '../../../../packages/core/src/base/types/messages.ts';
import type { Voice } from '../../../../packages/core/src/statements/classifier/features.ts';
import { KINDS, type Kind, SUBJECTS } from '../../../../packages/core/src/statements/classifier/kinds.ts';

/** What a clause or a turn is labelled with. SCHEME.md says what each word means. */
export interface Tags {
  kind: Kind;
  voice: Voice;
  /** Any of these is right as the first category. Empty where the kind must do. */
  categories: Category[];
  /** Its subjects and flags. */
  others: ReadonlySet<string>;
}

const WANTS_ALL = ['amounts', 'tasks', 'appointments', 'document', 'tastes'].map((kind) => `all-${kind}`);
const FLAGS = [
  'private',
  'over',
  'days',
  'weeks',
  'months',
  'arguable',
  'anywhere',
  'builds',
  'frames-last',
  'frames-next',
  'frames-chat',
  ...WANTS_ALL,
];
const KNOWN = new Set<string>([...SUBJECTS, ...FLAGS]);

export function parseTags(written: string): Tags {
  const [kind, ...rest] = written.trim().split(' ');
  const voice = rest.find((tag) => tag === 'assistant' || tag === 'answer') ?? 'user';
  const others = rest.filter((tag) => tag !== voice && !isCategory(tag));
  if (!KINDS.includes(kind as Kind) || !others.every((tag) => KNOWN.has(tag))) {
    throw new Error(`"${written}" is not a kind followed by subjects and flags. See SCHEME.md.`);
  }
  return { kind: kind as Kind, voice, categories: rest.filter(isCategory), others: new Set(others) };
}
