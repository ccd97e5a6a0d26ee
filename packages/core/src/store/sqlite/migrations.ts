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
