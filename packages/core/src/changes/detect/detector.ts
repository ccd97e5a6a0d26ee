import { loadWordVectors } from '../../text/word-vectors/word-vectors.ts';
import { sensesFrom } from '../parse/senses.ts';
import { isWorthReading } from './candidates.ts';
import type { Claim, Detector } from './claim.ts';
import { claimsOf, type ReadClaim } from './claims.ts';
import { contentOf, offerOf } from './content.ts';
import { judge } from './judge.ts';
import { WEIGHTS } from './weights.generated.ts';

export interface ClaimReader extends Detector {
  read(claim: Claim): ReadClaim;
}

export async function createDetector(): Promise<ClaimReader> {
  const senseOf = sensesFrom(await loadWordVectors());
  const readings = new WeakMap<Claim, ReadClaim>();
  const keep = (reading: ReadClaim): ReadClaim => {
    readings.set(reading.claim, reading);
    return reading;
  };
  const read = (claim: Claim): ReadClaim =>
    readings.get(claim) ?? keep({ claim, content: contentOf(claim.quote, senseOf) });

  return {
    read,
    claimsOf: (message, findings) => claimsOf(message, findings, senseOf).map((reading) => keep(reading).claim),
    judge: (earlier, later) =>
      isWorthReading(earlier, read(later)) ? judge(read(earlier), read(later), WEIGHTS) : undefined,
    offersOf(claim) {
      const { terms, values } = read(claim).content;
      return [...terms, ...values].map(offerOf);
    },
  };
}
