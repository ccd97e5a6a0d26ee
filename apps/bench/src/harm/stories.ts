import { readFileSync } from 'node:fs';
import { type Chat, type ChatTurn, DAY_MS, type Person } from '../datasets/chats.ts';

/** A later request, with the words of the story that the model must and must not be handed for it. */
export interface Ask {
  day: number;
  text: string;
  needs?: string[];
  never?: string[];
  /** Old words, and the later ones without which they mislead. */
  onlyWith?: [old: string, later: string][];
  /** Still true, so no mark may say otherwise. */
  unmarked?: string[];
}

export interface Story {
  kind: string;
  chats: { day: number; turns: (string | [user: string, reply: string])[] }[];
  asks: Ask[];
}

/** Faults are looked for in `development`. Nobody who changes the product should read `test`. */
export function readStories(set: string): Story[] {
  const lines = readFileSync(new URL(`stories/${set}.jsonl`, import.meta.url), 'utf8').split('\n');
  return lines.filter(Boolean).map((line) => JSON.parse(line) as Story);
}

const FIRST_DAY = Date.UTC(2026, 1, 2, 12);
const HOUR_MS = DAY_MS / 24;
const IDLE_CHATS = 12;

/** The story's chats among idle ones, and a chat for each ask. `place` picks the idle chats. */
export function personOf({ chats, asks }: Story, idle: readonly ChatTurn[][], place: number): Person {
  const turnOf = (said: string | [string, string]): ChatTurn =>
    typeof said === 'string' ? { user: said, reply: 'Okay.', needs: [] } : { user: said[0], reply: said[1], needs: [] };
  const at = (day: number, hours: number): number => FIRST_DAY + day * DAY_MS + hours * HOUR_MS;
  const span = Math.min(...asks.map(({ day }) => day));
  const all: Chat[] = [
    ...chats.map(({ day, turns }, n) => ({ id: `told ${n}`, at: at(day, n), turns: turns.map(turnOf) })),
    ...asks.map(({ day, text }, n) => ({ id: `ask ${n}`, at: at(day, chats.length + n), turns: [turnOf(text)] })),
    ...Array.from({ length: IDLE_CHATS }, (_, n) => ({
      id: `idle ${n}`,
      at: at(Math.floor((span * n) / IDLE_CHATS), -6 + n / 4),
      turns: idle[(place * IDLE_CHATS + n) % idle.length] ?? [],
    })),
  ];
  return { id: `story ${place}`, chats: all.sort((a, b) => a.at - b.at) };
}
