import type { Category } from '../../base/types/messages.ts';

const MAX_LENGTH = 70;
const LEAD_IN = /^(?:(?:actually|also|btw|fyi|ok|okay|oh|well|yeah|and|but|so|please),? )+/i;
/** Verbs that tell of a thought, a moment or the past. */
const FLEETING =
  'hope|think|know|bet|agree|feel|believe|appreciate|guess|can|could|would|will|should|was|were|had|got|went|took|made|saw|met|found|felt|did|just|also|even|see|mean|wish|need|try|tend|gotta|(?:want|have) (?:to|been)|\\w+ed|\\w+ly';
/** Objects that name nothing. */
const VAGUE = 'it|that|how|what|when|you|your|them|this|those|these|the way|to|being|seeing|having';
const OWN_HABIT = new RegExp(
  `^(?:i|we) (?:(?:really|always|usually|still|only) )?(?!(?:really|always|still|${FLEETING}|\\w+ (?:${VAGUE}))\\b)\\w+ \\w`,
  'i',
);
const OWN_STATE =
  /^(?:i['’]?m|i am|we['’]?re) (?:on|allergic|learning|reading|studying|taking|using|training|dating|staying at) /i;
const RULE = /^(?:always|never|don['’]?t|use|prefer) (?!(?:be|let|forget|worry|give up|hesitate)\b)/i;
const FACT_OF_WORK =
  /^(?!(?:i|we|it|that|those|these|they|he|she|you|your|let|there|here|what|how|\w+ing)\b)[\w .-]+ (?:is|are|must|should|goes?|\w+s) [\w .-]+$/i;

/** Whether a statement has the shape of a habit or a rule, which can be taken back though it gives no value. */
export function isHabit(statement: string, category: Category): boolean {
  if (statement.length > MAX_LENGTH) return false;
  const text = statement.replace(LEAD_IN, '');
  if (OWN_HABIT.test(text) || OWN_STATE.test(text) || RULE.test(text)) return true;
  return category !== 'personal' && category !== 'preference' && FACT_OF_WORK.test(text);
}
