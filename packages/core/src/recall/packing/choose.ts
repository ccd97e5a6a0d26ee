import type { Span } from '../../base/spans.ts';
import { BlockBuilder } from '../../block/builder.ts';
import type { Material } from '../../block/door.ts';
import type { BlockOptions } from '../../block/present.ts';
import { privateLeftOutLine } from '../../block/render.ts';
import type { Ranked } from '../ranking/ranked.ts';
import { type OfferOptions, offersOf } from './offers.ts';

/** No line is shorter. */
const MIN_LINE_TOKENS = 4;

export interface FillOptions extends BlockOptions, OfferOptions {
  due: readonly (Span & { seq: number })[];
  secretsLeftOut: number;
  /** The seq of the best of all candidates. It goes in whatever its length, unless the prompt shows it already. */
  best: number | undefined;
}

/** A block with what goes in before all else. Where more is to come, that leaves it half the room. */
export function startBlock(
  material: Material,
  options: FillOptions,
  budget: number,
  isMoreToCome: boolean,
): BlockBuilder {
  const block = new BlockBuilder(material, { ...options, budget });
  if (options.secretsLeftOut > 0) block.close(privateLeftOutLine(options.secretsLeftOut));
  for (const { seq, ...span } of options.due)
    block.addSpan(seq, span, isMoreToCome ? Math.min(budget, options.budget) / 2 : 0);
  return block;
}

/** Fills a block from a shortlist, best first: its best message, then portions by odds per token. */
export function fillBlock(
  ranked: readonly Ranked[],
  material: Material,
  options: FillOptions,
  block: BlockBuilder = startBlock(material, options, options.size.tokens, ranked.length > 0),
): BlockBuilder {
  const { size } = options;
  const offers = ranked.flatMap((each) => {
    const message = material.messages.get(each.candidate.outline.seq);
    return message ? offersOf(each, message, options) : [];
  });
  const [best] = offers;
  if (best && best.seq === options.best) best.density = Number.MAX_VALUE;
  offers.sort((a, b) => b.density - a.density);

  for (const { seq, sentences, density } of offers) {
    if (block.room < MIN_LINE_TOKENS || density < size.leastDensity) break;
    if (block.add(seq, sentences)) continue;
    // The first sentence is the reason for the rest, which only stand in for it if it may not be shown.
    for (const [place, sentence] of sentences.entries()) {
      if (block.add(seq, [sentence])) continue;
      if (block.isReplaced(seq, sentence)) block.addCurrent(seq, sentence);
      else if (place === 0) break;
    }
  }
  return block;
}
