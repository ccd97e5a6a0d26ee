import { FTS5_SEARCH, fts5Query, openFts5 } from './engines.ts';
import { PEER_HITS, type Store } from './store.ts';

/** The least that a memory can do: one table of texts, with an index of their words. */
export function fts5Store(path: string): Store & { close(): void } {
  const { db, add } = openFts5(path);
  const search = db.prepare<[string, number], { text: string }>(FTS5_SEARCH);
  const get = db.prepare<[number], string>('select text from texts where rowid = ?').pluck();
  const list = db.prepare<[number], string>('select text from texts limit ?').pluck();
  const deleteRow = db.prepare('delete from texts where rowid = ?');
  const deleteMatches = db.prepare('delete from texts where texts match ?');
  return {
    name: 'FTS5',
    add: async (messages) => add(messages.map(({ content }) => content)),
    async search(question) {
      const hits = search.all(fts5Query(question), PEER_HITS);
      return hits.map(({ text }) => text).join('\n');
    },
    get: async (place) => get.get(place + 1),
    list: async (limit) => list.all(limit),
    delete: async (place) => void deleteRow.run(place + 1),
    deleteByWord: async (word) => deleteMatches.run(fts5Query(word)).changes,
    close: () => db.close(),
  };
}
