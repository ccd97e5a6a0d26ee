import type { Database } from 'better-sqlite3';
import { MemoryError } from '../../base/errors.ts';
import { formatTooNew } from '../refusals.ts';

/** "Vbtm", in the file's header. */
const APPLICATION_ID = 0x5662746d;

/**
 * Released entries never change: add a new one. The format version is their number.
 *
 * `messages` and `postings` pack two numbers into their integer key, `(scope << 32) | seq` and
 * `(blocks.id << 32) | term`, because SQLite finds wide rows fastest that way and keeps a scope's rows together.
 * Columns that ranking reads come before the text, so that it never walks a long message's overflow pages.
 */
const MIGRATIONS: readonly string[] = [
  `
  create table scopes (
    scope integer primary key,
    user_id text not null,
    agent_id text not null,
    state text,
    unique (user_id, agent_id)
  ) strict;

  create table messages (
    key integer primary key,
    scope integer not null,
    seq integer not null,
    created_at integer not null,
    role text not null,
    name text not null,
    session_id text not null,
    project text not null,
    categories integer not null,
    id text not null,
    tags text not null,
    analysis blob not null,
    statements text not null,
    labels text not null,
    metadata text not null,
    content text not null
  ) strict;
  create unique index messages_by_id on messages (scope, id);
  create index messages_by_time on messages (scope, created_at, seq, categories);
  create index messages_by_chat on messages (scope, session_id, created_at, seq);
  create index messages_by_project on messages (scope, project, created_at, seq, categories) where project <> '';

  create table blocks (
    id integer primary key,
    scope integer not null,
    block integer not null,
    unique (scope, block)
  ) strict;
  create table postings (key integer primary key, data blob not null) strict;

  create table forgotten (scope integer, id text, primary key (scope, id)) strict, without rowid;

  create table notes (
    scope integer,
    kind text,
    key text,
    sources text not null,
    value text not null,
    primary key (scope, kind, key)
  ) strict, without rowid;
  create table note_sources (
    scope integer,
    seq integer,
    kind text,
    key text,
    primary key (scope, seq, kind, key)
  ) strict, without rowid;

  create table vectors (
    scope integer,
    seq integer,
    model text,
    data blob not null,
    primary key (scope, seq, model)
  ) strict, without rowid;
  `,
  // Claims and links are derived, so they are not copied: each scope is rebuilt when it is next used.
  `
  alter table messages add pinned integer not null default 0;
  alter table messages add origin text not null default '';
  alter table messages add marks text not null default '';
  alter table messages add erased text not null default '';
  create table claims (
    scope integer, seq integer, nth integer, claim text not null,
    primary key (scope, seq, nth)
  ) strict, without rowid;
  create table topics (
    scope integer, chain integer, created_at integer, seq integer, nth integer,
    primary key (scope, chain, created_at, seq, nth)
  ) strict, without rowid;
  create table links (
    scope integer, id text, kind text not null, earlier_seq integer not null, later_seq integer not null,
    earlier text not null, later text not null, is_final integer not null, primary key (scope, id)
  ) strict, without rowid;
  create table verdicts (
    scope integer, id text, kind text not null, earlier_seq integer not null, later_seq integer not null,
    earlier text not null, later text not null, primary key (scope, id)
  ) strict, without rowid;
  create index links_by_earlier_seq on links (scope, earlier_seq);
  create index links_by_later_seq on links (scope, later_seq);
  create index verdicts_by_earlier_seq on verdicts (scope, earlier_seq);
  create index verdicts_by_later_seq on verdicts (scope, later_seq);
  create table turns (
    scope integer, turn text, at integer not null, record text not null,
    primary key (scope, turn)
  ) strict, without rowid;
  create table turn_blocks (scope integer, turn text, block text not null, primary key (scope, turn)) strict;
  create table turn_sources (
    scope integer, seq integer, turn text,
    primary key (scope, seq, turn)
  ) strict, without rowid;
  create table chats (
    scope integer, chat text, turns integer not null, sends_history integer not null, latest text not null,
    primary key (scope, chat)
  ) strict, without rowid;
  create table replies (scope integer, asked text, ids text not null, primary key (scope, asked)) strict, without rowid;
  create table responses (
    scope integer, response text, turn text not null,
    primary key (scope, response)
  ) strict, without rowid;
  create table given (scope integer, seq integer, gaps text not null, primary key (scope, seq)) strict, without rowid;
  create table erasure_owed (one integer primary key, debt text not null) strict;

  update messages set pinned = 1 where key in (select (scope << 32) | cast(key as integer) from notes where kind = 'pin');
  update messages set origin = substr(tags, instr(tags, 'origin:') + 7), tags = rtrim(substr(tags, 1, instr(tags, 'origin:') - 1))
    where instr(tags, 'origin:') > 0;
  update messages set origin = 'note' where origin = '' and id glob 'note-*' and session_id glob 'notes-*';
  insert into verdicts select scope, key, value ->> 'kind', value ->> '$.earlier.seq', value ->> '$.later.seq',
    value -> 'earlier', value -> 'later' from notes where kind = 'verdict';
  insert into turns select scope, key, value ->> 'at', value from notes where kind = 'chat-turn';
  insert into turn_blocks select scope, key, value from notes where kind = 'chat-block';
  insert into turn_sources select scope, seq, key from note_sources where kind = 'chat-block';
  insert into chats select scope, key, value ->> 'turns', value ->> 'sendsHistory', coalesce(value ->> 'latest', '')
    from notes where kind = 'chat-session';
  insert into replies select scope, key, value from notes where kind = 'chat-replies';
  insert into responses select scope, key, value ->> '$' from notes where kind = 'chat-response';
  insert into given select scope, cast(key as integer), value from notes where kind = 'chat-given';
  insert into erasure_owed select 1, value from notes where kind = 'erasure';
  drop table notes;
  drop table note_sources;
  `,
];

export const FORMAT_VERSION: number = MIGRATIONS.length;

export function refuseNewer(version: number, path: string): void {
  if (version > FORMAT_VERSION) throw formatTooNew(path, version, FORMAT_VERSION);
}

/** Only reads, so that a file we refuse is left as it was. An empty database is version 0. */
export function formatVersion(db: Database): number {
  const { application, version, tables } = db
    .prepare(
      `select application_id as application, user_version as version, (select count(*) from sqlite_schema) as tables
       from pragma_application_id, pragma_user_version`,
    )
    .get() as { application: number; version: number; tables: number };
  if (application === 0 && version === 0 && tables === 0) return 0;
  if (application !== APPLICATION_ID) {
    throw new MemoryError('STORE_FOREIGN', `${db.name} is another program's database. Give memory a file of its own.`);
  }
  refuseNewer(version, db.name);
  return version;
}

export function migrate(db: Database): void {
  if (formatVersion(db) === FORMAT_VERSION) return;
  db.transaction(() => {
    // Asked again under the lock: another process may have got here first.
    for (const migration of MIGRATIONS.slice(formatVersion(db))) db.exec(migration);
    db.pragma(`application_id = ${APPLICATION_ID}`);
    db.pragma(`user_version = ${FORMAT_VERSION}`);
  }).immediate();
}
