import { once } from 'node:events';
import { expect, test } from 'vitest';
import { startProvider } from '../../core/test/chat/provider.ts';
import { sandbox } from './run-cli.ts';

const FACT = 'Mam alergię na orzechy.';
const answer = (...statements) => ({ text: JSON.stringify({ statements }) });

async function setUp() {
  const [cli, provider] = [sandbox(), await startProvider()];
  provider.allowChange(Number.POSITIVE_INFINITY);
  const texts = [FACT, ...Array.from({ length: 19 }, (_, n) => `Invoice ${n} went out.`)];
  await cli.inStore((scope) => scope.remember(texts.map((content) => ({ role: 'user', content }))));
  return { cli, provider, args: ['backfill', '--extract', '--base-url', provider.url, '--model', 'small'] };
}

test('backfill says what it will take, labels the history, and reports what it used', async () => {
  const { cli, provider, args } = await setUp();
  expect(await cli.json([...args, '--dry-run'])).toMatchObject({ estimate: { messages: 20, calls: 2 } });
  expect(provider.requests).toEqual([]);

  provider.script(answer({ message: 1, quote: FACT, category: 'personal', profile: true, private: null }), answer());
  expect(await cli.run(args)).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(/^20 messages to label: 2 calls, and about [\d,]+ tokens sent/),
    stdout: expect.stringContaining('Labelled 20 messages in 2 calls'),
  });
  expect(provider.last.body).toMatchObject({ model: 'small', response_format: { type: 'json_schema' } });
  expect((await cli.inStore((scope) => scope.profile())).text).toContain(FACT);
});

test.skipIf(process.platform === 'win32')(
  'Ctrl-C keeps what was labelled, and the next run does the rest',
  async () => {
    const { cli, provider, args } = await setUp();
    const child = cli.start(args);
    const closed = once(child, 'close');
    const labelled = answer({ message: 1, quote: FACT, category: 'personal', profile: true, private: null });
    provider.script(labelled, { before: () => child.kill('SIGINT') && closed }, answer());
    expect((await closed)[0]).toBe(130);
    expect(await cli.json(args)).toMatchObject({ extracted: 4, used: { calls: 1 } });
  },
);

test('a server that refuses, or an address that is none, is an error that names the remedy', async () => {
  const { cli, provider, args } = await setUp();
  provider.script({ status: 401 }, { status: 401 });
  expect(await cli.run(args)).toMatchObject({ status: 1, stderr: expect.stringContaining('VERBATIM_MODEL_KEY') });
  expect(await cli.run(args.with(3, 'localhost:11434'))).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('http://localhost:11434/v1'),
  });
});
