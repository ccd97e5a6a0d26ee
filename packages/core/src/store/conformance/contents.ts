import type { ScopeReader, ScopeWriter } from '../contract.ts';
import { row } from './samples.ts';

/** One of everything, under the same keys in every scope, with `mark` in each value. */
export async function fillScope(writer: ScopeWriter, mark: string): Promise<void> {
  const data = Buffer.from(mark);
  await writer.insertMessages(
    [1, 2].map((seq) => row(seq, { content: mark, sessionId: 'chat', project: 'shop', analysis: data })),
  );
  await writer.appendPostings([{ block: 0, term: 1, data }]);
  await writer.addForgotten(['gone', mark]);
  await writer.put({ replies: [{ asked: 'key', ids: [mark] }] });
  await writer.putVectors('model', [{ seq: 1, data }]);
  await writer.saveState(mark);
}

/** What each method of a reader makes of the keys that `fillScope` uses. */
export async function contentsOf(reader: ScopeReader): Promise<Record<keyof ScopeReader, unknown[]>> {
  const { neighbours, outlines } = await reader.surroundings([1], 2);
  return {
    state: reader.state === undefined ? [] : [reader.state],
    messagesBySeq: await reader.messagesBySeq([1]),
    messagesById: await reader.messagesById(['m1']),
    messagesAfter: await reader.messagesAfter(0, 10),
    page: await reader.page({ filter: {}, order: 'asc', limit: 10 }),
    seqsById: await reader.seqsById(['m1']),
    seqsWhere: (await reader.seqsWhere({})).sort(),
    sessions: await reader.sessions(),
    projects: await reader.projects(),
    outlinesAfter: await reader.outlinesAfter(0),
    surroundings: [...neighbours, ...outlines.sort((a, b) => a.seq - b.seq)],
    postings: (await reader.postings([1], 1)).filter((data) => data.length > 0),
    postingsInBlock: [...(await reader.postingsInBlock(0)), ...(await reader.postingsInBlock(0, [1]))],
    forgottenAmong: await reader.forgottenAmong(['gone']),
    forgottenAfter: await reader.forgottenAfter('', 10),
    sizes: await reader.sizes([1]),
    find: await reader.find('replies', ['asked'], ['key']),
    ranges: (await reader.ranges('replies', [{ after: [''], before: ['~'], order: 'asc', limit: 10 }])).flat(),
    vectorsAfter: await reader.vectorsAfter('model', 0, 10),
    seqsWithoutVector: await reader.seqsWithoutVector('model', 0, 10),
  };
}

export async function everythingIn(reader: ScopeReader): Promise<unknown[]> {
  return Object.values(await contentsOf(reader)).flat();
}
