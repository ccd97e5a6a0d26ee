// A model's answers are got outside the benchmark: one run records the extractor's prompts, and another replays them.
import { hash } from 'node:crypto';
import { globSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Extractor } from '@verbatim-memory/core';
import { createModelExtractor, type ModelRequest } from '@verbatim-memory/core/adapter';
import { tokensIn } from '../turns/played.ts';

/** Gives the extractor for one story. It asks only about these turns, and leaves the idle chats to the built-in reading. */
export type StoryExtractor = (story: number, turns: ReadonlySet<string>) => Extractor;

interface Prompt {
  known: { id: string; date: string; text: string }[];
  messages: [{ date: string; text: string }];
}
type Answer = { statements: Record<string, unknown>[] };
/** A prompt's number is its place in the list, from 1. */
type Recording = { key: string; prompt: string }[];

function storyExtractor(answer: (key: string, request: ModelRequest) => Answer): StoryExtractor {
  return (story, turns) => {
    const extractor = createModelExtractor(async (request) => {
      const [{ date, text }] = (JSON.parse(request.prompt) as Prompt).messages;
      return { output: answer(`${story} ${date} ${text}`, request), inputTokens: undefined, outputTokens: undefined };
    });
    return (message, context) => (turns.has(message.content) ? extractor(message, context) : null);
  };
}

/** What a later prompt shows depends on the answers before it. While recording, every sentence counts as a statement. */
function everySentence({ messages: [{ text }] }: Prompt): Answer {
  const sentences = [...new Intl.Segmenter('en', { granularity: 'sentence' }).segment(text)];
  return { statements: sentences.map(({ segment }) => ({ quote: segment, category: 'personal' })) };
}

export function recorder(): { extractorFor: StoryExtractor; save(folder: string, files: number): void } {
  const requests = new Map<string, ModelRequest>();
  const extractorFor = storyExtractor((key, request) => {
    requests.set(key, request);
    return everySentence(JSON.parse(request.prompt) as Prompt);
  });

  function save(folder: string, files: number): void {
    // Shuffled, so that no answer is helped by the rest of its story.
    const shuffled = [...requests].sort(([a], [b]) => hash('sha256', a).localeCompare(hash('sha256', b)));
    const recording: Recording = shuffled.map(([key, { prompt }]) => ({ key, prompt }));
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, 'recording.json'), JSON.stringify(recording));
    const { system, schema } = shuffled[0]?.[1] ?? {};
    const parts = Map.groupBy(recording.entries(), ([at]) => (at % files) + 1);
    for (const [part, own] of parts) {
      const text = [
        `Below are a system prompt, a JSON Schema and ${own.length} numbered prompts. Answer each prompt as the system prompt asks, as if it were the only one: use nothing from any other prompt or file.`,
        `Write ${join(folder, `answers-${part}.jsonl`)}, with one line of JSON for each prompt, in this form:\n{"prompt": NUMBER, "answer": {"statements": [...]}}\nEach "answer" must follow the schema. Judge each prompt yourself, and use no program to make the answers.`,
        `=== SYSTEM PROMPT\n${system}`,
        `=== SCHEMA\n${JSON.stringify(schema)}`,
        ...own.map(([at, { prompt }]) => `=== PROMPT ${at + 1}\n${prompt}`),
      ];
      writeFileSync(join(folder, `prompts-${part}.txt`), `${text.join('\n\n')}\n`);
    }
  }
  return { extractorFor, save };
}

export interface Spent {
  calls: number;
  unanswered: number;
  inputTokens: number;
  outputTokens: number;
}

export function replayer(folder: string): { extractorFor: StoryExtractor; spent: Spent } {
  const recording = JSON.parse(readFileSync(join(folder, 'recording.json'), 'utf8')) as Recording;
  const lines = globSync(join(folder, 'answers-*.jsonl')).flatMap((file) => readFileSync(file, 'utf8').split('\n'));
  const answered = lines
    .filter((line) => line.trim())
    .map((line) => JSON.parse(line) as { prompt: number; answer: Answer });
  const spent: Spent = { calls: 0, unanswered: 0, inputTokens: 0, outputTokens: 0 };

  const extractorFor = storyExtractor((key, { system, schema, prompt }) => {
    const at = recording.findIndex((each) => each.key === key);
    const answer = answered.find((each) => each.prompt === at + 1)?.answer;
    spent.calls++;
    spent.inputTokens += tokensIn(system + JSON.stringify(schema) + prompt);
    if (!answer) {
      spent.unanswered++;
      throw new Error('no answer was recorded');
    }
    spent.outputTokens += tokensIn(JSON.stringify(answer));
    return withIdsOf(JSON.parse(prompt) as Prompt, answer, JSON.parse(recording[at]?.prompt ?? '') as Prompt);
  });
  return { extractorFor, spent };
}

/** A sentence that the answer names stands for the statements that this run shows of it, if it shows any. */
function withIdsOf(shown: Prompt, { statements }: Answer, recorded: Prompt): Answer {
  const idsFor = (id: string): string[] => {
    const meant = recorded.known.find((each) => each.id === id);
    if (!meant) return id.startsWith('k') ? [] : [id];
    const same = shown.known.filter(
      ({ date, text }) => date === meant.date && (text.includes(meant.text) || meant.text.includes(text)),
    );
    return same.map((each) => each.id);
  };
  const mapped = (ids: unknown): unknown => (Array.isArray(ids) ? ids.flatMap(idsFor) : ids);
  return {
    statements: statements.map((each) => ({
      ...each,
      replaces: mapped(each.replaces),
      withdraws: mapped(each.withdraws),
    })),
  };
}
