import * as fc from 'fast-check';
import { countTokens } from 'gpt-tokenizer/encoding/o200k_base';
import { describe, expect, test } from 'vitest';
import { fitContext } from './fit-context.ts';

const count = (text) => countTokens(text, { disallowedSpecial: new Set() });
const times = (length, make) => Array.from({ length }, (_, at) => make(at));
const clock = (second) => new Date(Date.UTC(2026, 2, 2, 9, 0, second)).toISOString();
const fitted = async (lines, options) => (await fitContext(lines.join('\n'), options)).text;
const requests = (length) => times(length, (at) => `${clock(at)} INFO served order ${1000 + at} in ${at % 90}ms`);

/** Words of letters alone, all different, so that no two lines collapse. */
const madeUp = (seed) =>
  [...String((seed * 7919) % 100_003)].map((digit) => 'ba,ke,di,lo,mu,ra,se,ti,vo,zu'.split(',')[digit]).join('');
const prose = (at) => `The ${madeUp(at)} committee reviewed ${madeUp(at + 5000)} and ${madeUp(at + 9000)} at length.`;

test('text that fits comes back unchanged', async () => {
  const text = '  one\r\none\r\n\r\n<|endoftext|>\0 🙂  \n';
  expect(await fitContext(text, { budget: count(text), query: 'one' })).toEqual({
    text,
    tokens: count(text),
    warnings: [],
  });
  expect((await fitContext('')).text).toBe('');
});

describe('a log with no query', () => {
  test('keeps both ends, the error and the rare line, and counts the repeats', async () => {
    const log = ['starting worker', ...requests(500), 'worker stopped'];
    log.splice(200, 0, `${clock(200)} INFO switched to the standby region`);
    log.splice(400, 0, `${clock(400)} ERROR ledger is out of balance`);
    expect(await fitted(log, { budget: 300 })).toBe(
      ['starting worker', `${log[1]} [×500]`, '…', log[200], '…', log[400], '…', 'worker stopped'].join('\n'),
    );
  });

  test('keeps errors among lines that are all different', async () => {
    const log = times(3000, (at) => `${clock(at)} INFO ${madeUp(at)} ${madeUp(at + 4000)} ${madeUp(at + 8000)}`);
    const errors = ['redis', 'postgres', 'kafka', 'vault'].map((name) => `${clock(0)} ERROR lost the link to ${name}`);
    for (const [at, error] of errors.entries()) log[500 * (at + 1)] = error;
    const text = await fitted(log, { budget: 400 });
    for (const line of [log[0], ...errors, log.at(-1)]) expect(text).toContain(line);
  });

  test('does not take a 500 for a repeat of a 200', async () => {
    const log = times(
      900,
      (at) => `10.0.0.${at % 9} [${clock(at)}] "GET /cart HTTP/1.1" ${at === 456 ? 500 : 200} ${at}`,
    );
    expect(await fitted(log, { budget: 200 })).toContain(`${log[456]}\n`);
  });

  test.each([
    [['TypeError: total is not a function', '    at checkout (src/cart.ts:41:9)', '    at main (src/app.ts:7:3)']],
    [['Traceback (most recent call last):', '  File "cart.py", line 41, in pay', '    total()', "KeyError: 'sku'"]],
  ])('keeps a stack trace with its error', async (trace) => {
    const output = times(1000, prose);
    output.splice(600, 0, ...trace);
    expect(await fitted(output, { budget: 200 })).toContain(trace.join('\n'));
  });

  test('prefers the failed test to passing ones that speak of errors', async () => {
    const output = times(800, (at) => `✓ reports an error for ${madeUp(at)}`);
    output[400] = '✗ rounds the total';
    expect(await fitted(output, { budget: 60 })).toContain(output[400]);
  });

  test('collapses a run of one short line', async () => {
    expect(await fitted(['begin', ...times(5000, () => 'ok'), 'end'], { budget: 50 })).toBe(
      'begin\nok [×5000]\n…\nend',
    );
  });
});

describe('with a query', () => {
  test('finds the one repeat that holds an id', async () => {
    const log = requests(5000);
    expect(await fitted(log, { query: 'what happened to order 4821?', budget: 100 })).toContain(log[3821]);
  });

  test('answers a question about a failure with the error', async () => {
    const output = times(500, (at) => `build step ${madeUp(at)} ${madeUp(at + 700)} finished`);
    output[250] = "SyntaxError: Unexpected token '}'";
    expect(await fitted(output, { query: 'why did the build fail?', budget: 80 })).toContain(output[250]);
  });

  test('takes whole sentences from a document, under their heading', async () => {
    const sections = times(
      60,
      (at) => `## ${madeUp(at + 300)}\n\n${times(8, (line) => prose(at * 8 + line)).join(' ')}\n`,
    );
    const answer = 'Refunds are paid within two weeks.';
    sections[30] = `## Returns\n\n${times(16, (at) => prose(600 + at))
      .with(8, answer)
      .join(' ')}\n`;
    const text = await fitted(sections, { query: 'when is my refund paid?', budget: 80 });
    expect(text).toContain(answer);
    expect(text).toContain('## Returns');
    for (const piece of text.split(/\s*…\s*/)) expect(piece).toMatch(/^(?:## \w+\s*|[A-Z][\w ]+\.\s*)*$/);
  });

  test('shows the other fields of a matching record', async () => {
    const orders = times(500, (id) => ({ id: 7000 + id, customer: madeUp(id), total: id * 3 }));
    const text = await fitted([JSON.stringify(orders, null, 2)], { query: 'order 7250', budget: 100 });
    expect(text).toContain(`"id": 7250,\n    "customer": "${madeUp(250)}",\n    "total": 750`);
  });

  test('keeps the rows of a table apart, and its header', async () => {
    const table = [
      'city,year,rainfall',
      ...times(900, (at) => `${at % 300 === 7 ? 'Bergen' : madeUp(at % 50)},${1100 + at},${at % 97}`),
    ];
    const text = await fitted(table, { query: 'Bergen', budget: 120 });
    for (const row of [0, 8, 308, 608]) expect(text).toContain(`${table[row]}\n`);
  });

  test('finds a sentence in unspaced Chinese', async () => {
    const filler = '今天的会议讨论了很多问题。'.repeat(2000);
    expect(await fitted([`${filler}退款在两周内到账。${filler}`], { query: '退款多久到账？', budget: 60 })).toContain(
      '退款在两周内到账。',
    );
  });

  test('finds a line among megabytes of different ones', async () => {
    const lines = times(40_000, prose);
    lines[31_000] = 'Nobody renewed the certificates.';
    expect(await fitted(lines, { query: 'certificate renewal', budget: 50 })).toContain(lines[31_000]);
  });

  test('cuts a line around the match when the budget cannot hold it', async () => {
    const line = `${clock(0)} INFO ${times(60, madeUp).join(' ')} quota exceeded ${times(60, madeUp).join(' ')}`;
    const { text, warnings } = await fitContext(`${line}\nbye`, { query: 'quota', budget: 20 });
    expect(text).toMatch(/^… .*quota exceeded.* …$/);
    expect(warnings).toMatchObject([{ code: 'BUDGET_TOO_SMALL' }]);
  });
});

describe('with a scorer', () => {
  const notes = times(150, prose).with(90, 'Peanuts give me a rash.');
  const options = { query: "what can't I eat?", budget: 40 };

  test('finds a line that shares no word with the query', async () => {
    const scorer = async (_, texts) => texts.map((text) => (text.includes('Peanuts') ? 3 : -8));
    expect(await fitted(notes, { ...options, scorer })).toContain(notes[90]);
    expect(await fitted(notes, options)).not.toContain(notes[90]);
  });

  test.each([() => Promise.reject(new Error('offline')), () => [1]])(
    'one that fails changes nothing',
    async (scorer) => {
      const { text, warnings } = await fitContext(notes.join('\n'), { ...options, scorer });
      expect(text).toBe(await fitted(notes, options));
      expect(warnings).toMatchObject([{ code: 'SCORER_FAILED' }]);
    },
  );

  test('an abort rejects', async () => {
    const controller = new AbortController();
    const scorer = () => new Promise(() => controller.abort(new Error('stop')));
    await expect(fitted(notes, { ...options, scorer, signal: controller.signal })).rejects.toThrow('stop');
  });
});

test('never exceeds any budget, and shows only what was there, in order', async () => {
  const piece = fc.oneof(
    fc.constantFrom(
      '\n',
      '\n',
      '\r\n',
      '\n\n',
      ' ',
      '. ',
      '    ',
      'ERROR ',
      'disk full',
      '12:00:01 ',
      '👩‍👩‍👧',
      '漢字。',
      '/',
      '<|endoftext|>',
      'a'.repeat(300),
    ),
    fc.string({ unit: 'grapheme' }).filter((text) => !/[…×]/.test(text)),
  );
  const texts = fc.array(piece, { maxLength: 80, size: 'max' }).map((pieces) => pieces.join(''));
  await fc.assert(
    fc.asyncProperty(
      texts,
      fc.integer({ min: 1, max: 150 }),
      fc.constantFrom(undefined, 'disk', '漢字 12'),
      async (input, budget, query) => {
        const { text, tokens } = await fitContext(input, { budget, query });
        expect(tokens).toBe(count(text));
        expect(tokens).toBeLessThanOrEqual(budget);
        expect(text.isWellFormed()).toBe(true);
        let from = 0;
        for (const word of text.split(/ \[×\d+\]|[\s…]/)) {
          from = input.indexOf(word, from);
          expect(from).toBeGreaterThanOrEqual(0);
        }
      },
    ),
    { seed: 1, numRuns: 200 },
  );
});

test.each([
  [42, undefined, 'text'],
  ['a', { budget: 0 }, 'options.budget'],
  ['a', { query: 7 }, 'options.query'],
  ['a', { scorer: 'best' }, 'options.scorer'],
  ['a', { maxTokens: 5 }, 'options.maxTokens'],
])('names the bad field: %j, %j', async (text, options, field) => {
  await expect(fitContext(text, options)).rejects.toMatchObject({
    code: 'INVALID_INPUT',
    message: expect.stringContaining(field),
  });
});

test('refuses text over the limit', async () => {
  await expect(fitContext('a'.repeat(64 * 2 ** 20 + 1))).rejects.toMatchObject({ code: 'TOO_LARGE' });
});
