import { create, insertMultiple, search } from '@orama/orama';
import Database from 'better-sqlite3';
import MiniSearch from 'minisearch';
import { stemmer } from 'stemmer';
import { ENGLISH_STOP_WORDS } from '../../../../packages/core/src/text/english/stems.ts';

/** A search over texts, which are known by the order in which they were added, from 0. */
export interface Engine {
  add(texts: readonly string[]): void | Promise<void>;
  search(query: string, limit: number): number[] | Promise<number[]>;
}

export function recentMessages(): Engine {
  let size = 0;
  return {
    add(texts) {
      size += texts.length;
    },
    search: (_query, limit) => Array.from({ length: Math.min(limit, size) }, (_, back) => size - 1 - back),
  };
}

/** The words of a question, any of which may match. */
export function fts5Query(question: string): string {
  const words = question.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  const telling = words.filter((word) => !ENGLISH_STOP_WORDS.has(word));
  return telling.map((word) => `"${word}"`).join(' OR ') || '""';
}

export const FTS5_SEARCH = 'select rowid, text from texts where texts match ? order by rank limit ?';
export const FTS5_INSERT = 'insert into texts values (?)';
/** As durable as Verbatim: every commit is synced. */
export const FTS5_SETUP = `pragma journal_mode = wal; pragma synchronous = full;
  create virtual table if not exists texts using fts5(text, tokenize = 'porter unicode61')`;

export function openFts5(path: string): { db: Database.Database; add(texts: readonly string[]): void } {
  const db = new Database(path).exec(FTS5_SETUP);
  const insert = db.prepare(FTS5_INSERT);
  const add = db.transaction((texts: readonly string[]) => {
    for (const text of texts) insert.run(text);
  });
  return { db, add };
}

export function fts5(path = ':memory:'): Engine & { close(): void } {
  const { db, add } = openFts5(path);
  const select = db.prepare<[string, number], { rowid: number }>(FTS5_SEARCH);
  return {
    add,
    search: (query, limit) => select.all(fts5Query(query), limit).map(({ rowid }) => rowid - 1),
    close: () => db.close(),
  };
}

export function miniSearch(): Engine {
  const processTerm = (term: string): string | null =>
    ENGLISH_STOP_WORDS.has(term.toLowerCase()) ? null : stemmer(term);
  const index = new MiniSearch({ fields: ['text'], processTerm });
  return {
    add(texts) {
      const first = index.documentCount;
      index.addAll(texts.map((text, offset) => ({ id: first + offset, text })));
    },
    search: (query, limit) =>
      index
        .search(query)
        .slice(0, limit)
        .map(({ id }) => id),
  };
}

export function orama(): Engine {
  const tokenizer = { stemming: true, stemmer, stopWords: [...ENGLISH_STOP_WORDS] };
  const db = create({ schema: { text: 'string' }, sort: { enabled: false }, components: { tokenizer } });
  let size = 0;
  return {
    async add(texts) {
      await insertMultiple(
        db,
        texts.map((text) => ({ id: String(size++), text })),
      );
    },
    // Orama splits words at neither kind of apostrophe, so a possessive in a question would match nothing.
    search: async (query, limit) =>
      (await search(db, { term: query.replace(/['’]s\b/g, ''), limit })).hits.map(({ id }) => Number(id)),
  };
}

export const PEERS: Record<string, () => Engine> = {
  'Recent messages': recentMessages,
  FTS5: fts5,
  MiniSearch: miniSearch,
  Orama: orama,
};
