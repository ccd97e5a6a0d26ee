import { dirname } from 'node:path';
import type { Memory as Mem0 } from 'mem0ai/oss';
import { idAt, PEER_HITS, type Store } from './store.ts';

/** Every call reads every row, so a larger store would take most of the run. */
export const LARGEST_FOR_MEM0 = 10_000;

const USER_ID = 'person';
/** As for the smallest common models. Mem0's default of 1,536 would slow its searches. */
const DIMENSIONS = 384;
const VECTORS = Array.from({ length: 251 }, (_, row) =>
  Array.from({ length: DIMENSIONS }, (_, column) => Math.abs(Math.sin((row + 1) * (column + 1)))),
);

/** Costs nothing, and means nothing, so only Mem0's own work is timed. All its vectors pass Mem0's threshold. */
const freeEmbedder = {
  embedQuery: async (text: string): Promise<number[]> => VECTORS[text.length % VECTORS.length] ?? [],
  embedDocuments: (texts: string[]): Promise<number[][]> => Promise.all(texts.map(freeEmbedder.embedQuery)),
};

const noModel = {
  invoke(): never {
    throw new Error('Mem0 called its language model, which the benchmark does without.');
  },
};

/** Mem0 at its fastest on disk: no extraction, and no history, so that a write is one synced commit. */
export async function offlineMem0(path: string): Promise<Mem0> {
  // The first is read as Mem0 loads, and stops all its use of the network. The second keeps it out of the home folder.
  Object.assign(process.env, { MEM0_TELEMETRY: 'false', MEM0_DIR: dirname(path) });
  const { Memory } = await import('mem0ai/oss');
  return new Memory({
    embedder: { provider: 'langchain', config: { model: freeEmbedder } },
    llm: { provider: 'langchain', config: { model: noModel } },
    vectorStore: { provider: 'memory', config: { dbPath: path, dimension: DIMENSIONS } },
    disableHistory: true,
  });
}

export async function mem0Store(path: string): Promise<Store> {
  const memory = await offlineMem0(path);
  const filters = { user_id: USER_ID };
  const ids: string[] = [];
  const textsOf = ({ results }: { results: { memory: string }[] }): string[] => results.map((each) => each.memory);
  return {
    name: 'Mem0',
    async add(messages) {
      const said = messages.map(({ role, content }) => ({ role, content }));
      const { results } = await memory.add(said, { userId: USER_ID, infer: false });
      ids.push(...results.map(({ id }) => id));
    },
    search: async (question) => textsOf(await memory.search(question, { filters, topK: PEER_HITS })).join('\n'),
    get: async (place) => (await memory.get(idAt(ids, place)))?.memory,
    list: async (limit) => textsOf(await memory.getAll({ filters, topK: limit })),
    delete: async (place) => void (await memory.delete(idAt(ids, place))),
    async deleteByWord(word) {
      const { results } = await memory.getAll({ filters: { ...filters, data: { icontains: word } }, topK: ids.length });
      const holders = results.filter((each) => new RegExp(`\\b${word}\\b`, 'i').test(each.memory));
      for (const { id } of holders) await memory.delete(id);
      return holders.length;
    },
  };
}
