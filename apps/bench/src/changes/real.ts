import { basename } from 'node:path';
import { importMessages } from '../datasets/coding.ts';
import { findFiles } from '../datasets/files.ts';
import type { History, HistoryMessage } from '../datasets/history.ts';
import { loadDatasets, loadLongMemEval } from '../datasets/load.ts';
import { loadRealMem } from '../datasets/load-chats.ts';
import { loadMemoraWithoutChanges } from '../datasets/memora.ts';

/** What one person said, oldest first. */
export interface RealHistory {
  dataset: string;
  messages: (HistoryMessage & { project?: string })[];
  /** The ids of the two messages in which, by the data set's labels, a fact is given and then updated. */
  updated: string[];
}

/** Their licences allow fitting on them. LoCoMo and BEAM are only measured. */
export const FITTED_ON: readonly string[] = ['Coding', 'RealMem', 'LongMemEval', 'Memora'];

const isUsers = ({ role }: { role: string }): boolean => role === 'user';

function fromHistory(dataset: string, { messages, questions }: History): RealHistory {
  const update = dataset === 'LongMemEval' ? questions.find(({ kind }) => kind === 'knowledge-update') : undefined;
  return { dataset, messages: messages.filter(isUsers), updated: update?.evidence ?? [] };
}

export async function loadRealHistories(folder: string | undefined): Promise<RealHistory[]> {
  const all: RealHistory[] = [];
  for (const file of findFiles(folder, /(^|\/)coding\/[^/]+\.zip$/)) {
    const messages = (await importMessages(file)).filter(isUsers).map((message) => {
      const { id, role, content, sessionId = basename(file), project } = message;
      return { id, role, content, sessionId, createdAt: message.createdAt.getTime(), ...(project && { project }) };
    });
    all.push({ dataset: 'Coding', messages, updated: [] });
  }
  for (const { chats } of loadRealMem(folder)) {
    const messages = chats.flatMap(({ id, at, turns }) =>
      turns.map(({ user }, turn) => ({
        id: `${id}.${turn}`,
        role: 'user' as const,
        content: user,
        createdAt: at + 1000 * turn,
        sessionId: id,
      })),
    );
    all.push({ dataset: 'RealMem', messages, updated: [] });
  }
  for (const messages of loadMemoraWithoutChanges(folder)) all.push({ dataset: 'Memora', messages, updated: [] });
  for (const { name, histories } of [loadLongMemEval(folder), ...loadDatasets(folder)]) {
    all.push(...histories.map((history) => fromHistory(name, history)));
  }
  return all;
}
