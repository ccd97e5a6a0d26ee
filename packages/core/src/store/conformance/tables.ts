import { type Key, type KeyRange, PAST_EVERY_KEY, type StatementRef, type Tables } from '../tables.ts';
import { ADA, type Checks, same, sameInAnyOrder } from './samples.ts';

const topic = (chain: number, createdAt: number, seq = 1): Tables['topics'] => ({ chain, createdAt, seq, nth: 0 });
const range = (after: Key, before: Key, order: 'asc' | 'desc' = 'asc', limit = 100): KeyRange => ({
  after,
  before,
  order,
  limit,
});

function link(id: string, earlierSeq: number, laterSeq: number): Tables['links'] {
  const side = (seq: number): StatementRef => ({ seq, id: `"{\\',}%😀 ${seq}`, createdAt: -8e15, start: 0, end: 9 });
  return {
    id,
    kind: 'conflict',
    earlierSeq,
    laterSeq,
    earlier: side(earlierSeq),
    later: side(laterSeq),
    isFinal: laterSeq > 2,
  };
}

export const tableChecks: Checks = {
  async 'a row comes back as it was last put, once, by any indexed column'(store) {
    const links = [link('NULL', 1, 2), link('b', 2, 3), link('c', 4, 5)];
    const replies = [{ asked: 'NULL', ids: ['😀 "\0"\n'.repeat(5000)] }];
    await store.write(ADA, (writer) => writer.put({ links: [link('b', 8, 9)], turns: [] }));
    await store.write(ADA, (writer) => writer.put({ links, replies }));
    await store.read(ADA, async (reader) => {
      sameInAnyOrder(await reader.find('links', ['earlierSeq', 'laterSeq'], [2, 1, 2, 8]), links.slice(0, 2));
      same(await reader.find('replies', ['asked'], ['NULL', 'null']), replies);
      same(await reader.find('links', ['id'], []), []);
    });
  },

  async 'ranges of text go by byte'(store) {
    const ordered = [' ', '10', '9', 'B', '_', 'a', 'a b', 'a-c', 'ab', '~~'];
    const responses = ordered.map((response) => ({ response, turn: '' }));
    await store.write(ADA, (writer) => writer.put({ responses: responses.toReversed() }));
    same(await store.read(ADA, (reader) => reader.ranges('responses', [range([''], [PAST_EVERY_KEY])])), [responses]);
  },

  async 'each range has its own bounds, direction and limit'(store) {
    const topics = [topic(-1, 5), topic(7, -8e15), topic(7, 0), topic(7, 0, 2), topic(7, 8e15), topic(8, 0)];
    await store.write(ADA, (writer) => writer.put({ topics: topics.toReversed() }));
    await store.read(ADA, async (reader) => {
      const lists = await reader.ranges('topics', [
        range([7, -9e15, 0], [7, 9e15, 0]),
        range([7, 0, 1], [7, 8e15, 1]),
        range([7, -9e15, 0], [7, 9e15, 0], 'desc', 2),
        range([9, 0, 0], [10, 0, 0]),
      ]);
      same(lists, [topics.slice(1, 5), [topics[3]], [topics[4], topics[3]], []]);
      same(await reader.ranges('topics', []), []);
    });
  },

  async 'rows are removed by the start of their key, and emptying keeps to its table'(store) {
    await store.write(ADA, async (writer) => {
      await writer.put({ topics: [topic(1, 1), topic(1, 2), topic(2, 1), topic(2, 2)], links: [link('a', 1, 2)] });
      await writer.remove('topics', [[1], [3]]);
      await writer.remove('topics', [[2, 1, 1, 0]]);
      await writer.remove('topics', []);
      await writer.empty('links');
      same(await writer.ranges('topics', [range([0], [9])]), [[topic(2, 2)]]);
      same(await writer.find('links', ['id'], ['a']), []);
    });
  },
};
