import { contextOf } from '../../../../packages/core/src/api/options/context-of.ts';
import type { Memory } from '../../../../packages/core/src/base/types/scope.ts';
import { compareCandidates } from '../../../../packages/core/src/recall/candidates/comparison.ts';
import { findCandidates } from '../../../../packages/core/src/recall/candidates/find.ts';
import { supported } from '../../../../packages/core/src/recall/candidates/supported.ts';
import { parseQuery } from '../../../../packages/core/src/recall/query/query.ts';
import { rankCandidates } from '../../../../packages/core/src/recall/ranking/rank.ts';
import { type Sighting, sight, WORTH_A_LOOK } from '../../../../packages/core/src/recall/whole/members.ts';
import { wantsOf } from '../../../../packages/core/src/statements/classifier/turn.ts';
import type { HistoryMessage } from '../datasets/history.ts';
import type { MemberSituation } from './situations.ts';

/** Every third turn is also put without the word vectors, as one in another language is. */
const WITHOUT_VECTORS = 3;

/** One turn, with the messages that were sighted for one sort. */
export interface Case {
  dataset: string;
  person: number;
  sighting: Sighting;
  /** For each that was sighted, how far it belongs, where that is known. */
  targets: (number | undefined)[];
  /** How many belong, sighted or not. */
  wanted: number;
}

export async function casesOf(memory: Memory, { dataset, person, messages, asks }: MemberSituation): Promise<Case[]> {
  const scope = memory.scope({ userId: `${dataset} ${person}` });
  if ((await scope.count()) === 0)
    for (let at = 0; at < messages.length; at += 5000) await scope.remember(messages.slice(at, at + 5000));
  const cases: Case[] = [];
  for (const [place, { text, now, sort: meant, belongs }] of asks.entries()) {
    const known = messages.findLastIndex(({ createdAt }) => createdAt < now) + 1;
    const allows = (seq: number): boolean => seq <= known;
    const wanted = messages.slice(0, known).filter((each) => each.role === 'user' && belongs(each) === 1).length;
    for (const wordVectors of (place + person) % WITHOUT_VECTORS === 0 ? [true, false] : [true]) {
      // A turn that would be passed over still shows which messages belong.
      const wants = wantsOf({ content: text });
      if (meant && Math.max(...Object.values(wants)) < WORTH_A_LOOK) wants[meant] = WORTH_A_LOOK;
      const query = await parseQuery(text, { now, timeZone: 'UTC', chat: [], wordVectors });
      const sightings = await contextOf(scope).read(async (tx) => {
        const found = await findCandidates(tx, query, { budget: 2000, filter: undefined, allows });
        const comparison = compareCandidates(found, tx.state.index, undefined);
        const ranked = rankCandidates(supported(found, comparison), comparison);
        return sight(tx, { found, ranked }, wants, { allows, latest: now });
      });
      for (const sighting of sightings) {
        const targets = sighting.told.map(({ outline }) => belongs(messages[outline.seq - 1] as HistoryMessage));
        cases.push({ dataset, person, sighting, targets, wanted });
      }
    }
  }
  return cases;
}
