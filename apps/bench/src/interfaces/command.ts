import { appendFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { BIN, runHook, runNode } from '../hooks/processes.ts';
import { transcriptTurn } from '../hooks/stop.ts';
import { scratchFolder } from '../measure/scratch.ts';
import { median } from '../measure/timing.ts';
import { addInNewProcess, searchInNewProcess } from '../peers/fts5-process.ts';
import type { Arena, Row } from './arena.ts';

const TURNS = 11;

/** One chat's hooks as whole processes, beside a script that searches FTS5 at a prompt and adds to it at a stop. */
export function hookRows({ corpus, home, fts5Path, nextExchange }: Arena): Row[] {
  const chat = { session_id: 'hooked', transcript_path: join(home, 'chat.jsonl') };
  const exchangeFile = join(home, 'exchange.jsonl');
  writeFileSync(chat.transcript_path, '');
  const turns = Array.from({ length: TURNS }, () => {
    const number = nextExchange();
    const exchange = corpus.messages(2 * number, 2);
    const prompt = exchange[0]?.content ?? '';
    const atPrompt = [
      runHook({ ...chat, hook_event_name: 'UserPromptSubmit', prompt }, home).ms,
      searchInNewProcess(fts5Path, prompt),
    ];
    appendFileSync(chat.transcript_path, transcriptTurn(corpus, number));
    writeJsonLines(exchangeFile, exchange);
    const atStop = [runHook({ ...chat, hook_event_name: 'Stop' }, home).ms, addInNewProcess(fts5Path, exchangeFile)];
    return { atPrompt, atStop };
  });
  const medians = (runs: number[][]): number[] => [0, 1].map((side) => median(runs.map((run) => run[side] ?? 0)));
  return [
    { call: 'Prompt hook', times: medians(turns.map(({ atPrompt }) => atPrompt)) },
    { call: 'Stop hook', times: medians(turns.map(({ atStop }) => atStop)) },
  ];
}

/** FTS5 cannot tell what it has seen, so both imports stand beside its one. */
export function importRows({ corpus, size }: Arena): Row[] {
  const home = scratchFolder();
  const file = join(home, 'chats.jsonl');
  writeJsonLines(file, corpus.messages(0, size));
  const importExpecting = (expected: number): number => {
    const { ms, output } = runNode([BIN, 'import', file, '--json'], home, 'UTC');
    const { stored } = JSON.parse(output) as { stored: number };
    if (stored !== expected) throw new Error(`The import stored ${stored} messages instead of ${expected}.`);
    return ms;
  };
  const first = importExpecting(size);
  const peer = addInNewProcess(join(home, 'fts5.db'), file);
  return [
    { call: 'Import', times: [first, peer] },
    { call: 'Import of the same file again', times: [importExpecting(0), peer] },
  ];
}

function writeJsonLines(path: string, records: readonly object[]): void {
  writeFileSync(path, records.map((record) => JSON.stringify(record)).join('\n'));
}
