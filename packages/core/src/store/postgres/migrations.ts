import { MemoryError } from '../../base/errors.ts';
import { formatTooNew } from '../refusals.ts';
import { type Connection, quoted, textLiteral } from './connection.ts';
import { ROW_SECURITY } from './errors.ts';
import { DEFAULT_SCHEMA } from './options.ts';

/** Marks a schema as ours, and holds its format version. */
export const FORMAT_TABLE = 'verbatim_format';

/**
 * Released entries never change: add a new one. The format version is their number.
 *
 * `scope` is a digest of the user and agent ids, so no shared counter stands in the way of splitting the tables.
 * `content` is bytes because `text` refuses NUL. The columns with no statistics are those where a value that is new
 * since the last ANALYZE would pass for a rare one, and the planner would scan a whole scope to find one row.
 */
const MIGRATIONS: readonly string[] = [
  `
  create table verbatim_format (version integer primary key);
  insert into verbatim_format values (0);

  create table scopes (
    scope uuid primary key,
    user_id text collate "C" not null,
    agent_id text collate "C" not null,
    state text
  ) with (fillfactor = 70);
  create index scopes_by_user on scopes (user_id);

  create table messages (
    scope uuid,
    seq bigint,
    created_at bigint not null,
    categories integer not null,
    role text not null,
    name text not null,
    session_id text collate "C" not null,
    project text not null,
    id text collate "C" not null,
    tags text not null,
    analysis bytea not null,
    statements text not null,
    labels text not null,
    metadata text not null,
    content bytea not null,
    primary key (scope, seq)
  );
  create unique index messages_by_id on messages (scope, id);
  create index messages_by_time on messages (scope, created_at, seq);
  create index messages_by_chat on messages (scope, session_id, created_at, seq);
  create index messages_by_project on messages (scope, project, created_at, seq) where project <> '';
  alter table messages alter scope set statistics 0, alter session_id set statistics 0;

  create table postings (
    scope uuid,
    block integer,
    term integer,
    data bytea not null,
    primary key (scope, block, term)
  ) with (fillfactor = 80, toast_tuple_target = 8160);
  alter table postings alter scope set statistics 0, alter block set statistics 0, alter data set storage external;

  create table forgotten (scope uuid, id text collate "C", primary key (scope, id));
  alter table forgotten alter scope set statistics 0;

  create table notes (
    scope uuid,
    kind text collate "C",
    key text collate "C",
    sources bigint[] not null,
    value text not null,
    primary key (scope, kind, key)
  );
  alter table notes alter scope set statistics 0, alter kind set statistics 0;
  create table note_sources (
    scope uuid,
    seq bigint,
    kind text collate "C",
    key text collate "C",
    primary key (scope, seq, kind, key)
  );
  alter table note_sources alter scope set statistics 0, alter kind set statistics 0;

  create table vectors (
    scope uuid,
    seq bigint,
    model text collate "C",
    data bytea not null,
    primary key (scope, seq, model)
  ) with (toast_tuple_target = 8160);
  alter table vectors alter scope set statistics 0, alter model set statistics 0, alter data set storage external;
  `,
  // Claims and links are derived, so they are not copied: each scope is rebuilt when it is next used.
  `
  alter table messages add pinned integer not null default 0, add origin text not null default '',
    add marks text not null default '', add erased text not null default '';
  create table claims (scope uuid, seq bigint, nth bigint, claim text not null, primary key (scope, seq, nth));
  create table topics (
    scope uuid, chain bigint, created_at bigint, seq bigint, nth bigint,
    primary key (scope, chain, created_at, seq, nth)
  );
  create table links (
    scope uuid, id text collate "C", kind text not null, earlier_seq bigint not null, later_seq bigint not null,
    earlier text not null, later text not null, is_final bigint not null, primary key (scope, id)
  );
  create table verdicts (
    scope uuid, id text collate "C", kind text not null, earlier_seq bigint not null, later_seq bigint not null,
    earlier text not null, later text not null, primary key (scope, id)
  );
  create index links_by_earlier_seq on links (scope, earlier_seq);
  create index links_by_later_seq on links (scope, later_seq);
  create index verdicts_by_earlier_seq on verdicts (scope, earlier_seq);
  create index verdicts_by_later_seq on verdicts (scope, later_seq);
  create table turns (
    scope uuid, turn text collate "C", at bigint not null, record text not null,
    primary key (scope, turn)
  );
  create table turn_blocks (scope uuid, turn text collate "C", block text not null, primary key (scope, turn));
  create table turn_sources (scope uuid, seq bigint, turn text collate "C", primary key (scope, seq, turn));
  create table chats (
    scope uuid, chat text collate "C", turns bigint not null, sends_history bigint not null, latest text not null,
    primary key (scope, chat)
  );
  create table replies (scope uuid, asked text collate "C", ids text not null, primary key (scope, asked));
  create table responses (scope uuid, response text collate "C", turn text not null, primary key (scope, response));
  create table given (scope uuid, seq bigint, gaps text not null, primary key (scope, seq));

  do $$ declare added text; granted record; begin
    foreach added in array '{claims,topics,links,verdicts,turns,turn_blocks,turn_sources,chats,replies,responses,given}'::text[] loop
      execute format('alter table %I alter scope set statistics 0', added);
      -- Whoever could use the notes can use what takes their place.
      for granted in select (aclexplode(coalesce(relacl, acldefault('r', relowner)))).* from pg_class where oid = 'notes'::regclass loop
        execute format('grant %s on %I to %s', granted.privilege_type, added,
          case granted.grantee when 0 then 'public' else granted.grantee::regrole::text end);
      end loop;
    end loop;
  end $$;

  update messages m set pinned = 1 from notes n where n.kind = 'pin' and m.scope = n.scope and m.seq = n.sources[1];
  update messages set origin = split_part(tags, 'origin:', 2), tags = rtrim(split_part(tags, 'origin:', 1))
    where tags like '%origin:%';
  update messages set origin = 'note' where origin = '' and id like 'note-%' and session_id like 'notes-%';
  insert into verdicts select scope, key, value::json ->> 'kind', sources[1], sources[2],
    value::json ->> 'earlier', value::json ->> 'later' from notes where kind = 'verdict';
  insert into turns select scope, key, (value::json ->> 'at')::bigint, value from notes where kind = 'chat-turn';
  insert into turn_blocks select scope, key, value from notes where kind = 'chat-block';
  insert into turn_sources select scope, seq, key from note_sources where kind = 'chat-block';
  insert into chats select scope, key, (value::json ->> 'turns')::bigint, (value::json ->> 'sendsHistory')::boolean::integer,
    coalesce(value::json ->> 'latest', '') from notes where kind = 'chat-session';
  insert into replies select scope, key, value from notes where kind = 'chat-replies';
  insert into responses select scope, key, value::json #>> '{}' from notes where kind = 'chat-response';
  insert into given select scope, key::bigint, value from notes where kind = 'chat-given';
  drop table notes, note_sources;
  `,
];

export const FORMAT_VERSION: number = MIGRATIONS.length;

export function refuseNewer(version: number, schema: string): void {
  if (version > FORMAT_VERSION) throw formatTooNew(`Schema ${quoted(schema)}`, version, FORMAT_VERSION);
}

/** Role 0 stands for everyone. */
const POLICIES_OF_OUR_ROLE = `select from pg_policy p, unnest(p.polroles) role
  where p.polrelid = c.oid and (role = 0 or pg_has_role(role, 'usage'))`;

/** Under row-level security a table looks empty, which must not pass for an empty memory. */
export function rowsHidden(): MemoryError {
  return new MemoryError('STORE_READ_ONLY', `Cannot use Postgres. ${ROW_SECURITY}`);
}

/** Our own schema, unless memory already lives in `public`, or this role can have no other. */
export async function schemaBesidePublic(connection: Connection): Promise<string> {
  const [schema = DEFAULT_SCHEMA] = await connection.column<string>(
    `select 'public'
     where exists (select from pg_tables where schemaname = 'public' and tablename = $1)
       or not (has_database_privilege(current_database(), 'create')
         or exists (select from pg_namespace where nspname = $2))`,
    FORMAT_TABLE,
    DEFAULT_SCHEMA,
  );
  return schema;
}

/** Only reads, so that a schema we refuse is left as it was. An empty schema is version 0. */
async function formatVersion(connection: Connection, schema: string): Promise<number | 'no schema'> {
  const [[encoding, schemas, tables, ours, hidden] = []] = await connection.rows<[string, ...number[]]>(
    `select current_setting('server_encoding'), count(n.oid), count(c.oid), count(c.oid) filter (where c.relname = $2),
       count(c.oid) filter (where row_security_active(c.oid) and not exists (${POLICIES_OF_OUR_ROLE}))
     from pg_namespace n left join pg_class c on c.relnamespace = n.oid and c.relkind in ('r', 'p', 'v', 'm', 'f')
     where n.nspname = $1`,
    schema,
    FORMAT_TABLE,
  );
  // SQL_ASCII keeps whatever bytes it is given.
  if (encoding !== 'UTF8' && encoding !== 'SQL_ASCII') {
    throw new MemoryError('STORE_UNAVAILABLE', `This database is in ${encoding}. Use one whose encoding is UTF8.`);
  }
  if (schemas === 0) return 'no schema';
  if (tables === 0) return 0;
  if (ours && hidden) throw rowsHidden();
  const [version] = ours
    ? await connection.column<number>(`select version from ${quoted(schema)}.${FORMAT_TABLE}`)
    : [];
  if (version === undefined) {
    throw new MemoryError(
      'STORE_FOREIGN',
      `Schema ${quoted(schema)} holds another program's tables. Give memory a schema of its own.`,
    );
  }
  refuseNewer(version, schema);
  return version;
}

export async function migrate(connection: Connection, schema: string): Promise<void> {
  if ((await formatVersion(connection, schema)) === FORMAT_VERSION) return;
  const lock = `hashtextextended(${textLiteral(`${FORMAT_TABLE} ${schema}`)}, 0)`;
  await connection.begin('write', schema, `select pg_advisory_xact_lock(${lock})`);
  // Asked again under the lock: another process may have got here first.
  const version = await formatVersion(connection, schema);
  if (version === FORMAT_VERSION) return;
  // Not `if not exists`, which needs the right to create schemas even when there is nothing to create.
  if (version === 'no schema') await connection.rows(`create schema ${quoted(schema)}`);
  // Every transaction reads this table first, so none of an older release is under way or begins meanwhile.
  else if (version > 0) await connection.rows(`lock table ${FORMAT_TABLE}`);
  for (const migration of MIGRATIONS.slice(version === 'no schema' ? 0 : version)) await connection.runToEnd(migration);
  await connection.rows(`update ${FORMAT_TABLE} set version = $1`, FORMAT_VERSION);
  await connection.commit();
}
