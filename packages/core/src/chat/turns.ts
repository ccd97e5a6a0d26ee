import { digest } from '../base/digest.ts';
import { stripBlocks } from '../block/strip-blocks.ts';
import { digestFiles, digestReply } from './digest.ts';
import type { PromptMessage } from './types.ts';

/** The index of a turn whose user message is not in the prompt. */
export const NOT_IN_PROMPT = -1;

/** A user message of the prompt, or a summary that stands in for one, with what followed it up to the next. */
export interface Turn {
  /** The place in the prompt that its block goes to. */
  index: number;
  /** The user's own words: neither a block nor a summary. */
  text: string;
  summary: string | undefined;
  /** Digests: of the chat's id with this text; of all the text before it; of the last reply before it; of its files. */
  words: string;
  history: string;
  cue: string;
  files: string;
  /** Set if the message came with a block in it, which the first release took for part of its `words`. */
  wordsWithBlock: string | undefined;
  /** What the assistant has said to it, step by step. */
  replies: { text: string; digest: string }[];
  /** The seal on the first signed reasoning that answered it. */
  seal: string | undefined;
  /** The model has already worked on it, so this is not its first step. */
  isUnderWay: boolean;
  /** Tool results came since the last reply, so it was added to a call under way. */
  followsTools: boolean;
  /** Who spoke last in it. */
  endsWith: 'user' | 'assistant' | 'tool';
}

/** A prompt that holds only steps, such as tool results, gives one turn that is `NOT_IN_PROMPT`. */
export function turnsOf(prompt: readonly PromptMessage[], sessionId = ''): Turn[] {
  const turns: Turn[] = [];
  let history = '';
  let cue = '';
  let followsTools = false;
  /** The provider's summary, which has taken the place of the turn's user message and block. */
  let compaction: string | undefined;

  const newTurn = (index: number, { text: given, summary, files }: Omit<PromptMessage, 'role'>): Turn => {
    const text = stripBlocks(given);
    return {
      index,
      text,
      summary,
      words: digest(sessionId, summary ?? text),
      history,
      cue,
      files: digestFiles(files),
      wordsWithBlock: text === given ? undefined : digest(sessionId, given),
      replies: [],
      seal: undefined,
      isUnderWay: summary !== undefined,
      followsTools,
      endsWith: 'user',
    };
  };
  const headless = newTurn(NOT_IN_PROMPT, { text: '' });

  prompt.forEach((message, index) => {
    const current = turns.at(-1) ?? headless;
    if (message.role === 'user') {
      const turn = newTurn(index, message);
      turns.push(turn);
      history = digest(history, message.role, turn.words);
      [cue, compaction] = ['', undefined];
    } else if (message.role === 'assistant') {
      addStep(current, message);
      followsTools = false;
      compaction = message.summary ?? compaction;
      const written = (message.summary ?? '') + message.text;
      if (written.trim() === '') return;
      cue = digestReply(written);
      history = digest(history, message.role, cue);
    } else if (message.role === 'tool') {
      current.isUnderWay = true;
      current.endsWith = 'tool';
      followsTools = true;
      // Nothing may come between a tool call and its results.
      if (compaction === undefined || prompt[index + 1]?.role === 'tool') return;
      turns.push({ ...newTurn(index, { text: '', summary: compaction }), endsWith: 'tool' });
      compaction = undefined;
    }
  });
  return turns.length === 0 && headless.isUnderWay ? [headless] : turns;
}

function addStep(turn: Turn, message: PromptMessage): void {
  const text = stripBlocks(message.text);
  turn.endsWith = 'assistant';
  turn.seal ??= message.signed?.seal;
  turn.isUnderWay ||= message.callsTools === true || message.summary !== undefined;
  if (text.trim() !== '') turn.replies.push({ text, digest: digestReply(text) });
}

/** The turns at the end of `turns` that meet the condition, in their order. */
export function lastRun(turns: readonly Turn[], belongs: (turn: Turn, place: number) => boolean): Turn[] {
  return turns.slice(turns.findLastIndex((turn, place) => !belongs(turn, place)) + 1);
}

/** True of a user message that the next one follows with no reply between them. */
export function isUnanswered(turn: Turn): boolean {
  return turn.endsWith === 'user' && turn.summary === undefined;
}

/** Derived, so that a reply is stored once however many servers write it, and can be found from the prompt alone. */
export function replyId(messageId: string, replyDigest: string): string {
  return `reply-${digest(messageId, replyDigest)}`;
}
