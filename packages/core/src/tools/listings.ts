import { listMessages } from '../api/browse.ts';
import { contextOf } from '../api/options/context-of.ts';
import { checkListOptions } from '../api/options/list-options.ts';
import { checkBriefOptions } from '../api/options/recall-options.ts';
import type { BriefOptions, RecallResult } from '../base/types/recall.ts';
import type { ListOptions, ListResult, Scope } from '../base/types/scope.ts';
import { BlockBuilder } from '../block/builder.ts';
import { asTranscript, readMaterial, toShownMessage } from '../block/door.ts';
import { excerptText } from '../block/excerpt.ts';
import { Analysis } from '../search/layout.ts';
import { cutOut } from '../text/cut.ts';

/** A listing is for finding a message, and one pasted log should not fill it. Recall shows the parts that matter. */
const LISTED_CHARACTERS = 500;

/** A page of `list` as a block, with ids and with the opening of each message. */
export async function listAsBlock(
  scope: Scope,
  page: ListOptions,
  options: Pick<BriefOptions, 'timeZone' | 'project'>,
): Promise<RecallResult & { cursor?: string }> {
  const context = contextOf(scope);
  const request = { ...checkBriefOptions(options, context.settings), budget: Infinity, showIds: true };
  const { messages: block, cursor } = await listMessages(context, checkListOptions(page), async (tx, rows) => {
    const seqs = rows.map(({ seq }) => seq);
    const builder = new BlockBuilder(
      await readMaterial(tx, seqs, { audience: { purpose: 'search' }, now: request.now }),
      request,
    );
    for (const { seq, analysis: bytes } of rows) {
      const analysis = new Analysis(bytes);
      const opening = analysis.sentencesWithin(0, analysis.start(0) + LISTED_CHARACTERS);
      for (const at of opening.filter((each) => analysis.end(each) <= analysis.start(0) + LISTED_CHARACTERS))
        builder.add(seq, [at]);
    }
    return builder.finish();
  });
  return { ...block, cursor };
}

/** A page of `list` for a model that reads a chat's own history. Withdrawn words are cut out. */
export function listTranscript(scope: Scope, page: ListOptions): Promise<ListResult> {
  return listMessages(contextOf(scope), checkListOptions(page), async (tx, rows) =>
    (await asTranscript(tx, rows)).map((message) => {
      const { row, withheld } = message;
      const left = cutOut(row.content, [{ start: 0, end: row.content.length }], withheld);
      const content = withheld.length > 0 ? excerptText(row, left) : row.content;
      return { ...toShownMessage(message), content, role: row.origin === 'model' ? 'assistant' : row.role };
    }),
  );
}
