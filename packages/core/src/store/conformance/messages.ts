import {
  ADA,
  AWKWARD_LABELS,
  bytes,
  type Checks,
  everyByte,
  insert,
  outlineOf,
  row,
  same,
  sameInAnyOrder,
  seqsOf,
  upTo,
} from './samples.ts';

export const messageChecks: Checks = {
  async 'every field comes back as it went in'(store) {
    const rows = [
      row(1, {
        role: 'assistant',
        name: 'Zoë',
        sessionId: 'chat',
        project: 'shop',
        content: '\ufeffNUL \0, \\0, \\u0000, 😀, 日本語, \r\n, \uffff and \u{10ffff} ',
        metadata: '{"z": 1.0, "a": "\\u0000"}',
        tags: 'aaaa bbbb',
        pinned: true,
        origin: 'note',
        labels: '[{"start":0}]',
        marks: '[{"start":1}]',
        erased: '[{"start":2}]',
        analysis: everyByte(512),
        statements: '[[0,1]]',
        categories: 127,
      }),
      row(2, { createdAt: -8.64e15, analysis: bytes() }),
      row(2 ** 31 + 1, { createdAt: 8.64e15, analysis: everyByte(16).subarray(3, 7) }),
    ];
    await insert(store, rows);
    await store.read(ADA, async (reader) => {
      sameInAnyOrder(await reader.messagesBySeq(seqsOf(rows)), rows);
      sameInAnyOrder(await reader.messagesById(rows.map(({ id }) => id)), rows);
      same(await reader.messagesAfter(0, 10), rows);
      same(await reader.outlinesAfter(0), rows.map(outlineOf));
      sameInAnyOrder((await reader.surroundings(seqsOf(rows), 1)).outlines, rows.map(outlineOf));
    });
  },

  async 'labels are text, compared exactly'(store) {
    const rows = AWKWARD_LABELS.map((id, index) => row(index + 1, { id, name: id, sessionId: id, project: id }));
    await insert(store, rows);
    await store.read(ADA, async (reader) => {
      for (const expected of rows) {
        same(await reader.messagesById([expected.id]), [expected]);
        same((await reader.surroundings([expected.seq], 1)).outlines, [outlineOf(expected)]);
        same(await reader.seqsWhere({ sessionId: expected.id }), [expected.seq]);
        same(await reader.seqsWhere({ project: expected.id }), [expected.seq]);
      }
    });
  },

  async 'unknown keys are passed over, and repeated ones count once'(store) {
    await insert(store, [row(1), row(2)]);
    await store.read(ADA, async (reader) => {
      same(await reader.messagesBySeq([9, 2, 2]), [row(2)]);
      same(await reader.messagesById(['m1', 'none', 'm1']), [row(1)]);
      same(await reader.seqsById(['m2', 'none', 'm2']), [2]);
      same(await reader.messagesBySeq([]), []);
      same(await reader.messagesById([]), []);
      same(await reader.seqsById([]), []);
    });
  },

  async 'one call takes ten thousand rows'(store) {
    const rows = upTo(10_000).map((seq) => row(seq));
    await insert(store, rows);
    same((await store.read(ADA, (reader) => reader.seqsById(rows.map(({ id }) => id)))).length, rows.length);
    await store.write(ADA, (writer) => writer.deleteMessages(upTo(9_999)));
    same(await store.read(ADA, (reader) => reader.seqsWhere({})), [10_000]);
  },

  async 'one call takes several messages of the largest size'(store) {
    const rows = upTo(3).map((seq) => row(seq, { content: `${seq}é\0`.repeat(1024 * 1024) }));
    await insert(store, rows);
    const found = await store.read(ADA, (reader) => reader.messagesAfter(0, 10));
    same(
      found.map(({ content }, index) => content === rows[index]?.content),
      [true, true, true],
    );
  },

  async 'updateMessages leaves the words and the place of a message alone'(store) {
    await insert(store, [row(1, { labels: '[]' }), row(2)]);
    const labels = { project: 'shop', metadata: '{}', tags: 'aaaa', pinned: true, labels: '[3]', marks: '[2]' };
    const changed = { ...labels, analysis: bytes(0, 255), statements: '[1]', categories: 5 };
    await store.write(ADA, (writer) => writer.updateMessages([row(1, { ...changed, content: '' }), row(9)]));
    same(await store.read(ADA, (reader) => reader.messagesAfter(0, 10)), [row(1, changed), row(2)]);
  },

  async 'a deleted message frees its id and its seq for an edit'(store) {
    await insert(store, [row(1), row(2)]);
    await store.write(ADA, async (writer) => {
      await writer.deleteMessages([1, 1, 9]);
      same(await writer.messagesById(['m1']), []);
      await writer.insertMessages([row(1, { content: 'Edited' })]);
    });
    same(await store.read(ADA, (reader) => reader.messagesAfter(0, 10)), [row(1, { content: 'Edited' }), row(2)]);
  },

  async 'each filter selects its rows, and filters combine'(store) {
    await insert(store, [
      row(1, { sessionId: 'a', project: 'p', tags: 'red,big', categories: 0b011 }),
      row(2, { sessionId: 'a', role: 'assistant', tags: 'red', categories: 0b100 }),
      row(3, { sessionId: 'b', project: 'p', tags: 'RED' }),
      row(4),
    ]);
    const cases = [
      [{}, [1, 2, 3, 4]],
      [{ sessionId: 'a' }, [1, 2]],
      [{ sessionId: '' }, [4]],
      [{ project: 'p' }, [1, 3]],
      [{ project: '' }, [2, 4]],
      [{ role: 'assistant' }, [2]],
      [{ tags: [] }, [1, 2, 3, 4]],
      [{ tags: ['red'] }, [1, 2]],
      [{ tags: ['big', 'red'] }, [1]],
      [{ tags: ['r_d'] }, []],
      [{ since: 2000 }, [2, 3, 4]],
      [{ until: 2000 }, [1]],
      [{ until: 0 }, []],
      [{ categories: 0b110 }, [1, 2]],
      [{ seqs: [2, 99], sessionId: 'a' }, [2]],
      [{ seqs: [] }, []],
      [{ sessionId: 'a', project: 'p', role: 'user', tags: ['big'], since: 0, until: 9000, categories: 1 }, [1]],
    ] as const;
    await store.read(ADA, async (reader) => {
      for (const [filter, expected] of cases) {
        sameInAnyOrder<number>(await reader.seqsWhere(filter), expected);
        same(seqsOf(await reader.page({ filter, order: 'asc', limit: 10 })), [...expected]);
      }
    });
  },

  async 'sessions sum up each chat'(store) {
    await insert(store, [
      row(1, { sessionId: 'a', createdAt: 1.8e12 }),
      row(2, { sessionId: 'b' }),
      row(3, { sessionId: 'a' }),
      row(4),
    ]);
    sameInAnyOrder(await store.read(ADA, (reader) => reader.sessions()), [
      { sessionId: 'a', count: 2, firstAt: 3000, lastAt: 1.8e12 },
      { sessionId: 'b', count: 1, firstAt: 2000, lastAt: 2000 },
    ]);
  },

  async 'projects sum up each label'(store) {
    await insert(store, [row(1, { project: 'a' }), row(2, { project: 'b' }), row(3, { project: 'a' }), row(4)]);
    sameInAnyOrder(await store.read(ADA, (reader) => reader.projects()), [
      { project: 'a', count: 2, lastAt: 3000 },
      { project: 'b', count: 1, lastAt: 2000 },
    ]);
  },

  async 'forgotten ids are kept once, and listed in order of their UTF-8 bytes'(store) {
    const ordered = ['B', '_', 'a', 'a b', 'ab', 'z', 'é', '\uff5e', '😀'];
    await store.write(ADA, async (writer) => {
      await writer.addForgotten(ordered.toReversed());
      await writer.addForgotten(['a', 'a']);
    });
    await store.read(ADA, async (reader) => {
      same(await reader.forgottenAfter('', 100), ordered);
      same(await reader.forgottenAfter('_', 3), ['a', 'a b', 'ab']);
      sameInAnyOrder(await reader.forgottenAmong(['a', 'A', '😀', 'a']), ['a', '😀']);
    });
  },
};
