import type { RecallResult } from '../base/types/recall.ts';
import type { Admitted } from '../block/door.ts';
import type { RecallRequest } from '../block/request.ts';
import type { ScopeContext } from '../store/scope-context.ts';
import { ChosenBlock } from './choices.ts';
import { chooseFixes, chooseNotes, chooseTalk } from './choose.ts';
import { entriesIn } from './entries.ts';
import { type BriefMaterial, gatherWithShared } from './gather.ts';
import { briefLayout } from './layouts.ts';
import { openingOf, reportsIn } from './progress.ts';

/** Shares of the budget. Notes get more only where the talk leaves it. */
const SHARE = { lastChat: 0.12, notes: 0.6, fixes: 0.2 };
/** Under this many tokens the last chat is not worth its heading. */
const SMALLEST_LAST_CHAT = 40;

/** What holds now and is likely to last. Loads neither the tokenizer nor the statement classifier. */
export async function brief(context: ScopeContext, request: RecallRequest): Promise<RecallResult> {
  request.signal?.throwIfAborted();
  const material = await gatherWithShared(context, request);
  request.signal?.throwIfAborted();
  return composeBrief(material, request);
}

export function composeBrief(material: BriefMaterial, request: RecallRequest): RecallResult {
  const entries = entriesIn(material, request);
  const notes = chooseNotes(material, entries, request);
  const talk = chooseTalk(entries, request);
  const building = talk.filter(({ builds }) => builds).map(({ row }) => row.seq);
  const block = new ChosenBlock(material, request, briefLayout({ lastChat: material.lastChat, building }, request));
  const admitted = (seqs: readonly number[]): Admitted[] => seqs.flatMap((seq) => material.messages.get(seq) ?? []);

  const lastChatRoom = SHARE.lastChat * request.budget;
  if (lastChatRoom >= SMALLEST_LAST_CHAT) {
    const floor = block.room - lastChatRoom;
    // The request and the reply each get their first sentence before either gets a second.
    const openings = admitted(material.lastChat).map(openingOf);
    const inTurns = openings.flatMap((opening) => opening.map((choice, turn) => ({ choice, turn })));
    for (const { choice } of inTurns.sort((a, b) => a.turn - b.turn)) block.take(choice, floor);
  }
  const floor = (1 - SHARE.notes) * block.room;
  const notesLeft = notes.filter((choice) => !block.take(choice, notes[0] === choice ? 0 : floor));
  const fixesFloor = (1 - SHARE.fixes) * block.room;
  for (const choice of chooseFixes(material, request)) block.take(choice, fixesFloor);
  for (const choice of [...talk, ...admitted(material.reports).flatMap(reportsIn), ...notesLeft]) block.take(choice);

  const result = block.finish();
  if (result.text === '' && block.wasTooSmall) {
    const message = `No statement fits in a budget of ${request.budget} tokens. Raise the budget.`;
    result.warnings.push({ code: 'BUDGET_TOO_SMALL', message });
  }
  return result;
}
