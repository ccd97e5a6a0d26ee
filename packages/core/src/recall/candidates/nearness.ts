import type { Analysis } from '../../search/layout.ts';
import type { Meaning } from '../../text/meaning.ts';
import { FAR, type Nearness } from './candidate.ts';

/** Between two things told in one message, being sure to last makes up for this much of a cosine. */
const LASTING_WORTH = 0.2;
/** Unrelated texts seldom come nearer than this. */
const UNRELATED = 0.15;

export function nearnessOf(analysis: Analysis, meaning: Meaning, context: Meaning | undefined): Nearness {
  if (analysis.parts === 0) return FAR;
  const whole = analysis.cosine(0, meaning);
  let nearest = whole;
  let told = 0;
  let toldLasting = 0;
  let toldPart: number | undefined;
  for (let part = 0; part < analysis.parts; part++) {
    const cosine = part === 0 ? whole : analysis.cosine(part, meaning);
    if (cosine > nearest) nearest = cosine;
    const lasting = analysis.lasting(part);
    if (lasting === undefined) continue;
    if (toldPart !== undefined && cosine + LASTING_WORTH * lasting <= told + LASTING_WORTH * toldLasting) continue;
    told = cosine;
    toldLasting = lasting;
    toldPart = part;
  }
  const nearContext = context ? analysis.cosine(0, context) : 0;
  return { whole, part: nearest, told, lasting: toldLasting, toldPart, context: nearContext };
}

/** For the sentences that are near the query at all, how near, from 0 to about 1. */
export function nearSentences(analysis: Analysis, meaning: Meaning): Map<number, number> {
  const sentences = new Map<number, number>();
  for (let part = 1; part < analysis.parts; part++) {
    const near = analysis.cosine(part, meaning) + LASTING_WORTH * (analysis.lasting(part) ?? 0) - UNRELATED;
    const [first, after] = analysis.sentencesOfPart(part);
    for (let sentence = first; sentence < after && near > 0; sentence++) {
      sentences.set(sentence, Math.max(near, sentences.get(sentence) ?? 0));
    }
  }
  return sentences;
}
