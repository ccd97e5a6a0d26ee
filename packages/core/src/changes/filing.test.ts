import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { idsOf, newScope, user } from '../../test/new-scope.ts';
import { freshFile } from '../../test/stores.ts';

const day = (n) => Date.UTC(2026, 2, n);
const said = (id, content, n, more) => user(content, { id, createdAt: day(n), ...more });

/** Each replaced message with its successor, and the open conflicts. */
async function linksIn(scope) {
  const { messages } = await scope.list({ limit: 1000 });
  const replaced = messages.flatMap(({ id, statements }) =>
    statements.flatMap(({ replacedBy }) => (replacedBy ? [`${id} > ${replacedBy}`] : [])),
  );
  return [...replaced, ...(await scope.conflicts()).map(({ earlier, later }) => `${earlier} ? ${later}`)];
}

async function scopeWith(...messages) {
  const scope = newScope();
  for (const message of messages) await scope.remember(message);
  return scope;
}

const npm = said('npm', 'I prefer npm.', 1);
const yarn = said('yarn', 'I prefer yarn.', 5);
const bun = said('bun', 'I prefer Bun.', 9);

describe('a change of mind', () => {
  test('marks the one statement that it replaces', async () => {
    const scope = await scopeWith(
      said('both', "I use npm and I'm allergic to peanuts.", 1),
      said('bun', 'I use Bun now.', 2),
    );
    const { statements } = await scope.get('both');
    expect(statements.map(({ quote, replacedBy }) => [quote, replacedBy])).toEqual([
      ['I use npm', 'bun'],
      ["I'm allergic to peanuts.", undefined],
    ]);
  });

  test('goes by the time of speaking, and is reported to the call that stores the older side', async () => {
    const scope = await scopeWith(bun);
    const { stored } = await scope.remember(npm);
    expect(stored[0].statements[0].replacedBy).toBe('bun');
    expect(await linksIn(scope)).toEqual(['npm > bun']);
  });

  test('is ordered across 1970 too', async () => {
    const scope = await scopeWith({ ...bun, createdAt: 5 }, { ...npm, createdAt: -5e9 }, { ...yarn, createdAt: -7 });
    expect(await linksIn(scope)).toEqual(['npm > yarn', 'yarn > bun']);
  });

  test('can be changed back', async () => {
    expect(await linksIn(await scopeWith(npm, bun, said('back', 'I prefer npm.', 12)))).toEqual([
      'npm > bun',
      'bun > back',
    ]);
  });

  test('is undone by forgetting it', async () => {
    const scope = await scopeWith(npm, bun);
    await scope.forget('bun');
    expect(await linksIn(scope)).toEqual([]);
  });

  test('is linked past a middle that was forgotten or edited', async () => {
    const [forgetful, edited] = [await scopeWith(npm, yarn, bun), await scopeWith(npm, yarn, bun)];
    await forgetful.forget('yarn');
    await edited.remember({ ...yarn, content: 'I prefer tea.' }, { onConflict: 'replace' });
    expect(await linksIn(forgetful)).toEqual(['npm > bun']);
    expect(await linksIn(edited)).toEqual(['npm > bun']);
  });

  test('is found behind any number of passing mentions', async () => {
    const scope = await scopeWith(npm);
    await scope.remember(Array.from({ length: 80 }, (_, i) => said(`run ${i}`, 'run npm test again', 2)));
    await scope.remember(bun);
    expect(await linksIn(scope)).toEqual(['npm > bun']);
  });

  test('passes from a passing remark to the statement that confirms it', async () => {
    const scope = await scopeWith(npm, said('run', 'run bun install and show me the output', 5));
    expect(await linksIn(scope)).toEqual(['npm ? run']);
    await scope.remember(bun);
    expect(await linksIn(scope)).toEqual(['npm > bun']);
  });

  test('brings what holds now into recall, however long the chain', async () => {
    const ports = Array.from({ length: 12 }, (_, i) =>
      said(`p${i}`, `The dev server runs on port ${4000 + i}.`, i + 1),
    );
    const scope = await scopeWith(...ports);
    const result = await scope.recall('4000');
    expect(idsOf(result)).toContain('p11');
    expect(result.messages.filter(({ replacedBy }) => !replacedBy).map(({ id }) => id)).toEqual(['p11']);
  });

  test.each([
    ['the assistant', npm, { ...bun, role: 'assistant' }],
    ['another speaker', { ...npm, name: 'Ada' }, { ...bun, name: 'Bo' }],
    [
      'another project',
      said('a', 'This project uses npm.', 1, { project: 'a' }),
      said('b', 'This project uses Bun.', 2, { project: 'b' }),
    ],
    ["one project's habits", { ...npm, project: 'a' }, said('b', 'This project uses Bun.', 2, { project: 'b' })],
    ['a quotation', npm, said('q', 'My colleague said, "I prefer Bun now."', 2)],
    ['a text to answer', npm, said('t', 'Reply to this message from Bo: I prefer Bun now.', 2)],
    ['a labelled text', npm, said('l', 'A forum post I found: I switched from npm to Bun.', 2)],
    ['pasted code', npm, said('code', 'Look at this:\n```\nbun install\n```', 2)],
  ])('is not made by %s', async (_, earlier, later) => {
    expect(await linksIn(await scopeWith(earlier, later))).toEqual([]);
  });

  test("replaces the assistant's statement only when the user rebuts it", async () => {
    const extractor = ({ content }) => [{ quote: content, category: 'technical' }];
    const scope = newScope({ extractor });
    await scope.remember(said('guess', 'The dev server runs on port 3000.', 1, { role: 'assistant' }));
    await scope.remember(said('again', 'The dev server runs on port 4000.', 2, { role: 'assistant' }));
    expect(await linksIn(scope)).toEqual([]);
    await scope.remember(said('no', 'No, the dev server runs on port 8080.', 3));
    expect(await linksIn(scope)).toEqual(['guess > no', 'again > no']);
  });

  test('is made by a bare correction to the last such value, if it comes at once', async () => {
    const at = (minute) => ({ createdAt: day(1) + minute * 60_000 });
    const plans = [
      said('dentist', 'My dentist appointment is on Monday.', 1),
      said('demo', 'The demo is on Tuesday.', 1, at(1)),
    ];
    const fix = said('fix', 'Actually no, Thursday.', 1);
    expect(await linksIn(await scopeWith(...plans, { ...fix, ...at(2) }))).toEqual(['demo > fix']);
    expect(await linksIn(await scopeWith(...plans, { ...fix, ...at(600) }))).toEqual([]);
  });

  test('follows a person from one project to another', async () => {
    expect(await linksIn(await scopeWith({ ...npm, project: 'a' }, { ...bun, project: 'b' }))).toEqual(['npm > bun']);
  });
});

describe('a silent shift', () => {
  const run = (tool, n, more) => said(`${tool} ${n}`, `run ${tool} install and show me the output`, n, more);
  const shifted = () => scopeWith(npm, run('bun', 2), run('bun', 3), run('bun', 4));

  test('replaces once the rival is used in three chats', async () => {
    expect(await linksIn(await scopeWith(npm, run('bun', 2), run('bun', 3)))).toEqual(['npm ? bun 2']);
    expect(await linksIn(await shifted())).toEqual(['npm > bun 4']);
  });

  test('takes more than one chat, however long', async () => {
    const uses = [2, 3, 4, 5].map((n) => run('bun', n, { sessionId: 'one' }));
    expect(await linksIn(await scopeWith(npm, ...uses))).toEqual(['npm ? bun 2']);
  });

  test('takes the same rival each time', async () => {
    expect(await linksIn(await scopeWith(npm, run('bun', 2), run('yarn', 3), run('bun', 4)))).toEqual(['npm ? bun 2']);
  });

  test('is only a conflict while the old choice is still used', async () => {
    const scope = await shifted();
    await scope.remember(run('npm', 5));
    expect(await linksIn(scope)).toEqual(['npm ? bun 2']);
    await scope.forget('npm 5');
    expect(await linksIn(scope)).toEqual(['npm > bun 4']);
  });

  test('is undone by forgetting any of its evidence', async () => {
    const scope = await shifted();
    await scope.forget('bun 3');
    expect(await linksIn(scope)).toEqual(['npm ? bun 2']);
  });

  test('is seen after a long use of the old choice', async () => {
    const scope = await scopeWith(npm);
    await scope.remember(Array.from({ length: 600 }, (_, i) => ({ ...run('npm', 2), id: `old ${i}` })));
    for (const n of [3, 4, 5]) await scope.remember(run('bun', n));
    expect(await linksIn(scope)).toEqual(['npm > bun 5']);
  });

  test('does not overrule a verdict of both', async () => {
    const scope = await scopeWith(npm, run('bun', 2));
    await scope.resolve({ id: (await scope.conflicts())[0].id, verdict: 'both' });
    await scope.remember([run('bun', 3), run('bun', 4), run('bun', 5)]);
    expect(await linksIn(scope)).toEqual([]);
  });
});

describe('a pinned message', () => {
  test('is in conflict where another would be replaced, until it is unpinned', async () => {
    const scope = await scopeWith(npm, bun);
    await scope.pin('npm');
    expect(await linksIn(scope)).toEqual(['npm ? bun']);
    await scope.unpin('npm');
    expect(await linksIn(scope)).toEqual(['npm > bun']);
  });

  test('is replaced by a verdict', async () => {
    const scope = newScope();
    await scope.remember(npm, { pin: true });
    await scope.remember(bun);
    await scope.resolve({ id: (await scope.conflicts())[0].id, verdict: 'replaced' });
    expect(await linksIn(scope)).toEqual(['npm > bun']);
  });
});

describe('changes: false', () => {
  function bothWays() {
    const database = freshFile();
    return { on: newScope({ database }), off: newScope({ database, changes: false }) };
  }

  test('links nothing, and leaves that to whoever next opens the scope without it', async () => {
    const { on, off } = bothWays();
    await on.remember(npm);
    await off.remember(yarn);
    expect(await linksIn(off)).toEqual([]);
    await on.remember(bun);
    expect(await linksIn(on)).toEqual(['npm > yarn', 'yarn > bun']);
    expect(await linksIn(off)).toEqual([]);
    expect(await off.changes()).toEqual([]);
  });

  test('keeps the links right when it edits or forgets', async () => {
    const { on, off } = bothWays();
    await on.remember([npm, { ...yarn, content: 'Thanks!' }, bun]);
    await off.remember(yarn, { onConflict: 'replace' });
    expect(await linksIn(on)).toEqual(['npm > yarn', 'yarn > bun']);
    await off.forget('yarn');
    expect(await linksIn(on)).toEqual(['npm > bun']);
  });

  test('still honours a verdict', async () => {
    const { on, off } = bothWays();
    await on.remember([npm, bun]);
    await on.resolve({ id: 'npm', verdict: 'replaced' });
    expect(await linksIn(off)).toEqual(['npm > bun']);
  });
});

describe('links', () => {
  const sentence = fc.oneof(
    fc.constantFrom('npm', 'yarn', 'pnpm').map((tool) => `I prefer ${tool}.`),
    fc.constantFrom('npm', 'bun').map((tool) => `run ${tool} install and show me the output`),
    fc.constantFrom(
      'We use SQLite for everything.',
      'The billing service uses Postgres.',
      'We moved from SQLite to MySQL.',
      'We use React, SQLite and npm.',
    ),
    // Enough of these under one word to push each other out of sight.
    {
      weight: 5,
      arbitrary: fc
        .tuple(fc.constantFrom('upload', 'login', 'search', 'export'), fc.integer({ min: 2, max: 4 }))
        .map(([what, seconds]) => `The ${what} timeout is ${seconds} seconds.`),
    },
  );
  const step = fc.record({ content: sentence, arrives: fc.nat(6), isForgotten: fc.nat(4).map((n) => n === 0) });

  test('depend on what is stored, not on how it got there', async () => {
    const property = fc.asyncProperty(fc.array(step, { minLength: 8, maxLength: 30, size: 'max' }), async (steps) => {
      const all = steps.map(({ content, ...more }, i) => ({ ...more, message: said(`m${i}`, content, i + 1) }));
      const [plain, winding] = [newScope(), newScope()];
      for (const { message, isForgotten } of all) if (!isForgotten) await plain.remember(message);
      for (let turn = 0; turn <= 6; turn++) {
        await winding.remember(
          all
            .filter(({ arrives }) => arrives === turn)
            .map(({ message }) => message)
            .reverse(),
        );
      }
      for (const { message, isForgotten } of all) if (isForgotten) await winding.forget(message.id);
      expect(await linksIn(winding)).toEqual(await linksIn(plain));
    });
    await fc.assert(property, { seed: 7, numRuns: 25 });
  }, 60_000);
});
