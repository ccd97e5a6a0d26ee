import type { GateScores } from '../../base/types/remember.ts';
import type { MessageRow } from '../../store/rows.ts';
import { Trait } from '../../text/english/traits.ts';
import { readingOf } from '../../text/message-reading.ts';
import type { Mood } from '../../text/mood.ts';

const REASONS = {
  program: "It is a program's prompt, or the reply to one.",
  repeat: 'It repeats what is already stored.',
  extractor: 'The extractor found no statement in it.',
  threshold: 'It may be worth keeping, but it scored under the threshold.',
  borrowed: "It is pasted or quoted text, and states nothing in the speaker's own words.",
  link: 'It is only a link or a path.',
  chatter: 'It is a greeting, an acknowledgement or a reaction.',
  asked: 'It asks a question, and states nothing to keep.',
  ordered: 'It is an order for the task in hand, and sets no standing rule.',
  supposed: 'It only supposes something.',
  told: 'It is a passing remark that is unlikely to matter later.',
} as const;

/** Either score is likelier true than not from here on. */
const LIKELY = 0.5;
/** A message of so few telling words is judged by their kind. */
const FEW_WORDS = 2;

/** Why a message was dropped, for a person to read. It quotes nothing, since it is likely to be logged. */
export function reasonForDropping(row: MessageRow, { salience, novelty }: GateScores): string {
  if (row.origin === 'program') return REASONS.program;
  if (salience >= LIKELY) return novelty < LIKELY ? REASONS.repeat : REASONS.threshold;
  return row.labels === '' ? REASONS[natureOf(row)] : REASONS.extractor;
}

/** What most of the message's words are. */
function natureOf(row: MessageRow): 'borrowed' | 'link' | 'chatter' | Mood {
  const sizes = new Map<'borrowed' | Mood, number>();
  let [plainWords, addressWords] = [0, 0];
  for (const { clauses, traits } of readingOf(row)) {
    for (const { words, mood } of clauses) {
      const nature = traits & Trait.borrowed ? 'borrowed' : mood;
      sizes.set(nature, (sizes.get(nature) ?? 0) + words.length);
      for (const { spelling } of words) {
        if (spelling.wordClass === 'code') addressWords++;
        else if (!spelling.isGrammar && spelling.wordClass !== 'chatter') plainWords++;
      }
    }
  }
  const [nature = 'told'] = [...sizes].sort((a, b) => b[1] - a[1])[0] ?? [];
  if (nature !== 'told' || plainWords >= FEW_WORDS) return nature;
  return addressWords > 0 ? 'link' : 'chatter';
}
