import pg from 'pg';
import { expect, onTestFinished, test } from 'vitest';
import { postgresStore } from '../../src/postgres.ts';
import { ADA, bytes, row, upTo } from '../../src/store/conformance/samples.ts';
import type { ScopeWriter } from '../../src/testing.ts';
import { usePostgres } from '../stores.ts';

const postgres = usePostgres('query plans on Postgres');
const SEQS = upTo(10_000);
const FEW = upTo(40).map((n) => n * 240);

const verdict = (seq) => ({ id: `k${seq}`, kind: 'both', earlierSeq: seq, laterSeq: seq + 1, earlier: {}, later: {} });

async function fill(writer: ScopeWriter, sessionOf: (seq: number) => string) {
  await writer.insertMessages(SEQS.map((seq) => row(seq, { sessionId: sessionOf(seq), project: sessionOf(seq) })));
  await writer.appendPostings(SEQS.map((term) => ({ block: 0, term, data: bytes(1) })));
  await writer.put({ verdicts: SEQS.map(verdict) });
  await writer.putVectors(
    'model',
    SEQS.map((seq) => ({ seq, data: bytes(1) })),
  );
  await writer.addForgotten(SEQS.map((seq) => `f${seq}`));
}

const LOOKUPS: Record<string, (writer: ScopeWriter) => Promise<unknown>> = {
  messagesBySeq: (writer) => writer.messagesBySeq(FEW),
  messagesById: (writer) => writer.messagesById(FEW.map((seq) => `m${seq}`)),
  messagesAfter: (writer) => writer.messagesAfter(4000, 3),
  page: (writer) => writer.page({ filter: {}, order: 'desc', after: { createdAt: 5e6, seq: 1 }, limit: 3 }),
  pageOfChat: (writer) => writer.page({ filter: { sessionId: 'chat 500' }, order: 'asc', limit: 3 }),
  pageOfProject: (writer) => writer.page({ filter: { project: 'chat 5' }, order: 'desc', limit: 3 }),
  outlinesAfter: (writer) => writer.outlinesAfter(9997),
  surroundings: (writer) => writer.surroundings(FEW, 2),
  postings: (writer) => writer.postings(FEW, 3),
  postingsInBlock: (writer) => writer.postingsInBlock(0, FEW),
  forgottenAmong: (writer) => writer.forgottenAmong(FEW.map((seq) => `f${seq}`)),
  ranges: (writer) => writer.ranges('verdicts', [{ after: [''], before: ['k5'], order: 'desc', limit: 3 }]),
  find: (writer) => writer.find('verdicts', ['earlierSeq', 'laterSeq'], FEW),
  sizes: (writer) => writer.sizes(FEW),
  vectorsAfter: (writer) => writer.vectorsAfter('model', 4000, 3),
  updateMessages: (writer) => writer.updateMessages(FEW.map((seq) => row(seq))),
  replacePostings: (writer) => writer.replacePostings(FEW.map((term) => ({ block: 0, term, data: bytes() }))),
  put: (writer) => writer.put({ verdicts: FEW.map(verdict) }),
  remove: (writer) =>
    writer.remove(
      'verdicts',
      FEW.map((seq) => [`k${seq + 1}`]),
    ),
  deleteMessages: (writer) => writer.deleteMessages(FEW.map((seq) => seq + 2)),
};

test.runIf(postgres.found)('lookups read little of a large scope, before and after a vacuum has seen it', async () => {
  const pool = new pg.Pool({ connectionString: postgres.server.url, max: 1 });
  onTestFinished(() => pool.end());
  const acquired = new Promise<pg.PoolClient>((resolve) => pool.once('acquire', resolve));
  const store = postgresStore({ pool });
  await store.write({ userId: 'earlier', agentId: '' }, (writer) => fill(writer, () => ''));
  await postgres.server.sql('analyze');
  await store.write(ADA, (writer) => fill(writer, (seq) => `chat ${Math.floor(seq / 10)}`));

  const client = await acquired;
  const counters = async () => {
    const sql = `select sum(pg_stat_get_xact_tuples_returned(oid))::int as rows,
      sum(pg_stat_get_xact_blocks_fetched(oid))::int as pages
      from pg_class where relnamespace = 'verbatim'::regnamespace`;
    return (await client.query<{ rows: number; pages: number }>(sql)).rows[0];
  };
  for (const stage of ['unseen', 'vacuumed']) {
    const measuring = store.write(ADA, async (writer) => {
      for (const [name, lookUp] of Object.entries(LOOKUPS)) {
        const before = await counters();
        await lookUp(writer);
        const after = await counters();
        expect.soft(after.pages - before.pages, `${name}, ${stage}`).toBeGreaterThan(0);
        expect.soft(after.pages - before.pages, `${name}, ${stage}`).toBeLessThan(50 * FEW.length);
        expect.soft(after.rows - before.rows, `${name}, ${stage}`).toBeLessThan(25 * FEW.length);
      }
      throw new Error('Undo.');
    });
    await expect(measuring).rejects.toThrow('Undo.');
    await postgres.server.sql('vacuum analyze');
  }
});
