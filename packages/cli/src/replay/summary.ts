import { plural } from '../plural.ts';
import type { Held, Played } from './play.ts';

export interface Section {
  title: string;
  lines: string[];
}

export const HELD_BACK: Record<Held['reason'], string> = {
  private: 'shown only to a turn on its subject',
  withdrawn: 'the person asked that it be forgotten',
  ended: 'its time has passed',
  replaced: 'something later changed it',
  borrowed: "pasted or made up, and so not the person's own words",
};

export const number = (value: number): string => value.toLocaleString('en-US', { maximumFractionDigits: 1 });

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

function percentile(values: readonly number[], share: number): string {
  return number(values.toSorted((a, b) => a - b)[Math.max(0, Math.ceil(share * values.length) - 1)] ?? 0);
}

/** What the terminal and the page both say of a replay. */
export function summarise(users: readonly Played[], seconds: number): Section[] {
  const turns = users.flatMap((user) => user.turns);
  const chats = sum(users.map((user) => new Set(user.turns.map(({ sessionId }) => sessionId)).size));
  const { given = [], passed = [] } = Object.groupBy(turns, ({ text }) => (text === '' ? 'passed' : 'given'));
  const [tokens, times] = [given.map((turn) => turn.tokens), turns.map(({ ms }) => ms)];
  const inPrompt = turns.map(({ promptTokens }) => promptTokens);
  const [notes, dropped] = [sum(users.map((user) => user.notes)), sum(users.map((user) => user.droppedByGate))];
  const share = (total: number): number => total / Math.max(turns.length, 1);

  const figures = [
    `Given a block: ${plural(given.length, 'turn')} (${number(100 * share(given.length))}%)`,
    `Tokens added: ${number(sum(tokens))} in all, ${number(share(sum(tokens)))} a turn, at most ${percentile(tokens, 1)}`,
    `Tokens in a prompt, with earlier blocks: ${number(share(sum(inPrompt)))} on average, at most ${percentile(inPrompt, 1)}`,
    `Time before the model is called: median ${percentile(times, 0.5)} ms, 95th percentile ${percentile(times, 0.95)} ms`,
    `Time taken: ${number(seconds)} s`,
    ...(notes > 0 ? [`Remembered outside of any turn: ${plural(notes, 'note')}`] : []),
    ...(dropped > 0 ? [`Dropped by the gate: ${plural(dropped, 'message')}`] : []),
  ];
  const reasons = [...Map.groupBy(passed, ({ why }) => why)].sort(([, a], [, b]) => b.length - a.length);
  const heldBack = heldBackLines(users);
  const what = `${plural(turns.length, 'turn')} of ${plural(users.length, 'user')} in ${plural(chats, 'chat')}`;
  return [
    { title: `Replayed ${what}. Nothing was stored.`, lines: figures },
    { title: 'Why turns got no block:', lines: reasons.map(([why, some]) => `${number(some.length)}: ${why}`) },
    { title: 'Held back:', lines: heldBack.length > 0 ? heldBack : ['Nothing'] },
  ].filter(({ lines }) => lines.length > 0);
}

function heldBackLines(users: readonly Played[]): string[] {
  return Object.entries(HELD_BACK).flatMap(([reason, meaning]) => {
    const isOfKind = (held: Held): boolean => held.reason === reason;
    const passages = users.map(({ heldBack, turns }) => {
      const all = [...heldBack, ...turns.flatMap((turn) => turn.heldBack)].filter(isOfKind);
      return new Set(all.map(({ messageId, quote }) => `${messageId}\0${quote}`)).size;
    });
    const turns = users.flatMap((user) => user.turns).filter(({ heldBack }) => heldBack.some(isOfKind));
    const keptFrom = turns.length > 0 ? `, kept from ${plural(turns.length, 'turn')} that matched` : '';
    return sum(passages) > 0 ? `${plural(sum(passages), `${reason} passage`)}${keptFrom}: ${meaning}` : [];
  });
}
