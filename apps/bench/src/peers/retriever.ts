// A peer gets core's own passages and pays for the same frame, date lines and speaker labels, so only ranking differs.
import { countTokens } from 'gpt-tokenizer/encoding/o200k_base';
import { formatDay } from '../../../../packages/core/src/base/calendar.ts';
import { runAtOnce } from '../../../../packages/core/src/base/steps.ts';
import { FRAME_TOKENS } from '../../../../packages/core/src/block/costs.ts';
import { speakerLabel } from '../../../../packages/core/src/block/render.ts';
import { passagesOf, withSpeaker } from '../../../../packages/core/src/search/embeddings/passages.ts';
import { Analysis } from '../../../../packages/core/src/search/layout.ts';
import { loadSentenceAnalyser } from '../../../../packages/core/src/write/analysis/sentences.ts';
import type { Shown } from '../datasets/evidence.ts';
import type { History } from '../datasets/history.ts';
import type { Engine } from './engines.ts';

export type Retriever = (question: string, budget: number) => Promise<readonly Shown[]>;

interface Passage {
  id: string;
  text: string;
  /** With the speaker's name, which questions often use. */
  searchable: string;
  tokens: number;
  label: string;
  day: string;
}

/** More than the largest budget can hold. */
const HITS = 500;

const count = (text: string): number => countTokens(text, { disallowedSpecial: new Set() });

export async function peerRetriever(engine: Engine, history: History): Promise<Retriever> {
  const passages = await passagesIn(history);
  await engine.add(passages.map((passage) => passage.searchable));
  return async (question, budget) => {
    const hits = await engine.search(question, HITS);
    return pack(
      hits.flatMap((hit) => passages[hit] ?? []),
      budget,
    );
  };
}

async function passagesIn({ messages }: History): Promise<Passage[]> {
  const analyse = await loadSentenceAnalyser();
  return messages.flatMap(({ id, role, name = '', content, createdAt }) =>
    passagesOf(new Analysis(runAtOnce(analyse({ role, name, content, project: '', origin: '' })))).map((span) => {
      const text = content.slice(span.start, span.end);
      return {
        id,
        text,
        searchable: withSpeaker(name, text),
        tokens: count(` ${text}\n`),
        label: `${speakerLabel({ role, name })}:`,
        day: `[${formatDay(createdAt, 'UTC')}]\n`,
      };
    }),
  );
}

/** Best first, passing over what does not fit. */
function pack(ranked: readonly Passage[], budget: number): Shown[] {
  let room = budget - FRAME_TOKENS;
  const days = new Set<string>();
  const excerpts = new Map<string, string>();
  for (const { id, text, tokens, label, day } of ranked) {
    if (tokens > room) continue;
    const cost = tokens + (excerpts.has(id) ? 0 : count(label)) + (days.has(day) ? 0 : count(day));
    if (cost > room) continue;
    room -= cost;
    days.add(day);
    excerpts.set(id, (excerpts.get(id) ?? '') + text);
  }
  return [...excerpts].map(([id, excerpt]) => ({ id, excerpt }));
}
