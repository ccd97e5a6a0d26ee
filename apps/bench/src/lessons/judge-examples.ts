import { read } from '../../../../packages/core/src/text/reading.ts';
import { loadLongMemEval } from '../datasets/load.ts';
import { type History, repliesIn } from './histories.ts';
import { type Labelled, labelledIn, paragraphsByKey } from './judge-model.ts';
import { limitsOf } from './stored.ts';

/** Of an assistant's everyday advice, which explains much and has found nothing out. */
const EVERYDAY = { replies: 400, step: 5 };

export function judgeExamples(histories: readonly History[], folder: string | undefined): Labelled[] {
  const labelled = histories.flatMap(({ person, messages }) => [
    ...labelledIn(person, repliesIn(messages)),
    ...limitsOf('development', histories, person).map(({ remark }) => ({
      source: person,
      sentences: [...read(remark)],
      isLesson: true,
    })),
  ]);
  const replies = loadLongMemEval(folder).histories.flatMap(({ messages }) =>
    messages.filter(({ role }, at) => role === 'assistant' && at % 50 === 1).map(({ content }) => content),
  );
  const everyday = [...paragraphsByKey(replies.slice(0, EVERYDAY.replies)).values()]
    .filter((_, at) => at % EVERYDAY.step === 0)
    .map(({ sentences }) => ({ source: 'everyday', sentences, isLesson: false }));
  return [...labelled, ...everyday];
}
