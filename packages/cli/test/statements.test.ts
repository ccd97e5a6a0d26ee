import { expect, test } from 'vitest';
import { sandbox } from './run-cli.ts';

async function told() {
  const box = sandbox();
  const said = ['remember', "I'm in debt to my brother. I'm allergic to sesame.", '--id', 'm', '--date', '2026-03-02'];
  await box.json(said);
  return { ...box, statements: (await box.json(['statements'])).statements };
}

test('lists statements, and erases one of them', async () => {
  const { run, json, statements } = await told();
  const [debt, allergy] = statements;
  expect((await run(['statements', '--contains', 'sesame'])).stdout).toBe(
    `${allergy.id}  2026-03-02 00:00  personal  holds  profile\n  I'm allergic to sesame.\n`,
  );
  expect((await run(['forget-statement', debt.id])).stdout).toBe('Forgot 1 statement.\n');
  expect((await json(['list'])).messages).toMatchObject([{ content: "I'm allergic to sesame." }]);
  expect(await run(['forget-statement', debt.id])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('`verbatim statements` lists them'),
  });
});

test('updates only what its flags name', async () => {
  const { run, json, statements } = await told();
  const update = (...flags) => json(['update-statement', statements[1].id, ...flags]);
  expect(await update('--private', '--until', '2999-01-01')).toMatchObject({
    private: true,
    profile: true,
    until: '2999-01-01T00:00:00.000Z',
  });
  expect(await update('--no-profile', '--until', 'never')).toEqual({ ...statements[1], private: true, profile: false });
  await update('--status', 'withdrawn');
  expect((await run(['recall', 'sesame'])).stdout).not.toContain('sesame');
  expect((await run(['list'])).stdout).toContain("withdrawn: I'm allergic to sesame.");
  expect((await run(['update-statement', statements[1].id])).stderr).toContain('Say what to change');
});
