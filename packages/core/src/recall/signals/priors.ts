import { categoryBit } from '../../base/categories.ts';
import { statesAnything } from '../../statements/shelves.ts';
import { Trait } from '../../text/english/traits.ts';
import type { Candidate } from '../candidates/candidate.ts';
import { has, type Signals, strength } from './signal.ts';
import { isNamed } from './speaker.ts';

const ABOUT_SPEAKER = categoryBit('personal') | categoryBit('preference');
/** About a passage. */
const SHORT_TERMS = 50;

/** The turn holds the kind of thing that the question asks for. */
export const answerKind: Signals = {
  givesTime: (candidate, { query }) => Number(query.cues.wantsTime) * has(tellingTraits(candidate), Trait.time),
  givesName: (candidate, { query }) => Number(query.cues.wantsName) * has(tellingTraits(candidate), Trait.name),
  givesReason: (candidate, { query }) => Number(query.cues.wantsReason) * has(tellingTraits(candidate), Trait.reason),
  /** "When" is answered by the date of the very turn that matches. */
  datesMatch: (candidate, comparison) => Number(comparison.query.cues.wantsTime) * strength(candidate, comparison),
};

/** What makes a turn worth recalling, whatever the question. */
export const priors: Signals = {
  firstPerson: ({ match }) => has(match.traits, Trait.firstPerson),
  asks: ({ traits }) => has(traits, Trait.question),
  tells: ({ traits }) => has(traits, Trait.told),
  /** What matches is quoted or pasted. */
  borrowed: ({ match }) => has(match.traits, Trait.borrowed),
  aboutSpeaker: ({ outline }) => Number((outline.categories & ABOUT_SPEAKER) !== 0),
  code: ({ statedTraits }) => has(statedTraits, Trait.code),
  statement: ({ outline }) => Number(statesAnything(outline)),
  /** These two offset the signals that grow with length. */
  length: ({ analysis }) => Math.log1p(Math.min(analysis.terms, SHORT_TERMS)) / 2,
  longer: ({ analysis }) => Math.log(Math.max(1, analysis.terms / SHORT_TERMS)),
  rareWords: ({ wording }) => Math.log1p(wording.rarity),
  speakerRareWords: (candidate, comparison) => isNamed(candidate, comparison) * Math.log1p(candidate.wording.rarity),
  newWords: ({ wording }) => wording.novelty,
  echoes: ({ wording }) => Math.log1p(wording.echo),
};

/** A long message holds a bit of everything, so only its best sentence counts. */
function tellingTraits({ analysis, match, statedTraits }: Candidate): number {
  return analysis.terms > SHORT_TERMS ? match.traits : statedTraits;
}
