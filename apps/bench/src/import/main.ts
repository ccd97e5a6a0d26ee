// Peak memory of `verbatim import` on a small and a large file, beside reading the large one whole.
import { spawnSync } from 'node:child_process';
import { createWriteStream, rmSync } from 'node:fs';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { BIN } from '../hooks/processes.ts';
import { scratchFolder } from '../measure/scratch.ts';
import { figure, table } from '../measure/table.ts';

const REPORT_PEAK = `data:text/javascript,process.on('exit',()=>console.error(process.resourceUsage().maxRSS))`;
// Left alone, V8 grows its heap before it collects. Under a limit, holding on to the file would end in a crash.
const HEAP_LIMIT = '--max-old-space-size=96';
const TOOL_OUTPUT = 'compiled src/module.ts in 12 ms, "ok"\n'.repeat(1300);

interface Layout {
  name: string;
  opening: string;
  separator: string;
  closing: string;
  /** Source that parses all of `text` at once. */
  parseWhole: string;
}

const LAYOUTS: Layout[] = [
  {
    name: 'JSON Lines',
    opening: '',
    separator: '\n',
    closing: '',
    parseWhole: `text.split('\\n').map((line) => JSON.parse(line))`,
  },
  { name: 'One JSON array', opening: '[', separator: ',', closing: ']', parseWhole: 'JSON.parse(text)' },
];

/** Like an agent's transcript, it is mostly tool output: two messages for every 50 kB. */
function* transcript({ opening, separator, closing }: Layout, bytes: number): Generator<string> {
  for (let turn = 0, written = 0; written < bytes; turn += 1) {
    const records = [
      { role: 'user', content: `Why does build ${turn} fail on the staging runner?` },
      { role: 'tool', content: TOOL_OUTPUT },
      { role: 'assistant', content: `Build ${turn} ran out of disk space, so I cleared the cache.` },
    ];
    const text = (turn === 0 ? opening : separator) + records.map((record) => JSON.stringify(record)).join(separator);
    written += text.length;
    yield text;
  }
  yield closing;
}

function measure(args: string[]): { megabytes: number; stdout: string } {
  const { status, stdout, stderr } = spawnSync(process.execPath, ['--import', REPORT_PEAK, ...args], {
    encoding: 'utf8',
  });
  if (status !== 0) throw new Error(stderr);
  return { megabytes: (Number(stderr.trim().split('\n').at(-1)) * 1024) / 1e6, stdout };
}

const folder = scratchFolder();
const rows: string[][] = [];
for (const layout of LAYOUTS) {
  for (const megabytes of [50, 500]) {
    const file = join(folder, 'transcript.json');
    await pipeline(transcript(layout, megabytes * 1e6), createWriteStream(file));
    const ours = measure([HEAP_LIMIT, BIN, 'import', file, '--json', '--db', join(folder, `${rows.length}.db`)]);
    const whole = measure(['-e', `const text = fs.readFileSync(process.argv[1], 'utf8'); ${layout.parseWhole}`, file]);
    const figures = [megabytes, JSON.parse(ours.stdout).stored, ours.megabytes, whole.megabytes];
    rows.push([layout.name, ...[...figures, ours.megabytes / whole.megabytes].map(figure)]);
    rmSync(file);
  }
}
console.log(table(['Layout', 'File, MB', 'Messages', 'Import, peak MB', 'Parsing it whole, peak MB', 'Ratio'], rows));
