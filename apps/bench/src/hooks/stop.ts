import { randomUUID } from 'node:crypto';
import { appendFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '../measure/scratch.ts';
import { figure, table } from '../measure/table.ts';
import { median } from '../measure/timing.ts';
import type { Corpus } from '../speed/corpus.ts';
import { runHook } from './processes.ts';

/** Tool output is most of a real transcript. */
const TOOL_OUTPUT = 'src/index.ts:1: export {};\n'.repeat(2000);
const TURNS = [2, 200, 2000];
const ROUNDS = 11;

/** Stop after one more turn, on transcripts of very different sizes. The sizes take turns, so that drift hits all alike. */
export function stopTable(corpus: Corpus): string {
  const chats = TURNS.map((turns) => {
    const home = scratchFolder();
    const path = join(home, 'chat.jsonl');
    const stop = (): number => runHook({ hook_event_name: 'Stop', session_id: 'chat', transcript_path: path }, home).ms;
    const addTurn = (index: number): void => appendFileSync(path, transcriptTurn(corpus, index));
    for (let index = 0; index < turns; index++) addTurn(index);
    const megabytes = statSync(path).size / 1e6;
    const first = stop();
    // On a slow machine the first leaves some of a long transcript to the next.
    stop();
    return { megabytes, first, stop, addTurn, times: [] as number[] };
  });

  for (let round = 0; round < ROUNDS; round++) {
    for (const { addTurn, stop, times } of chats) {
      addTurn(Math.max(...TURNS) + round);
      times.push(stop());
    }
  }
  const smallest = median(chats[0]?.times ?? []);
  return table(
    ['Transcript MB', 'First Stop ms', 'Stop after one more turn, median ms', 'Ratio to the smallest'],
    chats.map(({ megabytes, first, times }) => [
      figure(megabytes),
      figure(first),
      figure(median(times)),
      `${figure(median(times) / smallest)}×`,
    ]),
  );
}

/** One exchange of the corpus as Claude Code writes it, with a tool's output between. */
export function transcriptTurn(corpus: Corpus, index: number): string {
  const [prompt, reply] = corpus.messages(2 * index, 2);
  const line = (type: string, content: unknown): string => {
    const timestamp = new Date(prompt?.createdAt ?? 0).toISOString();
    return `${JSON.stringify({ type, uuid: randomUUID(), timestamp, message: { role: type, content } })}\n`;
  };
  return (
    line('user', prompt?.content) +
    line('user', [{ type: 'tool_result', content: TOOL_OUTPUT }]) +
    line('assistant', [{ type: 'text', text: reply?.content }])
  );
}
