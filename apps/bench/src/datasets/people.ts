import { type ChatTurn, DAY_MS, type Person } from './chats.ts';
import type { Preference } from './prefeval.ts';

/** The chat sets that the turn measures are built from. */
export interface ChatSets {
  /** RealMem's people, with months of projects. */
  projects: Person[];
  /** PrefEval's preferences, by topic. */
  topics: Preference[][];
  /** Real people's chats, which have nothing to do with the rest. */
  strangers: ChatTurn[][];
}

const BACKGROUND_CHATS = 60;
const FIRST_CHAT_AT = Date.UTC(2026, 0, 1, 9);
const STRANGER_TURNS = 8;
const STRANGER_PREFIX = 'x';

/**
 * People who let slip one preference on each topic, spread among chats about their projects. Afterwards
 * they make each request in a chat of its own, and only those turns have needs.
 */
export function peopleWithPreferences({ projects, topics }: ChatSets, count: number): Person[] {
  return Array.from({ length: count }, (_, person) => {
    const preferences = topics.flatMap((topic) => {
      const preference = topic[person % topic.length];
      return preference?.sentence ? { ...preference, sentence: preference.sentence } : [];
    });
    const background = projects[person % projects.length]?.chats.slice(0, BACKGROUND_CHATS) ?? [];
    const told = spreadAmong(
      preferences.map(({ turns }) => turns),
      background.map(({ turns }) => withoutNeeds(turns)),
    );
    const asked = preferences.map(({ request, sentence }) => [
      { user: request, reply: 'Here are some ideas.', needs: [sentence] },
    ]);
    const chats = [...told, ...asked].map((turns, day) => ({ id: `c${day}`, at: FIRST_CHAT_AT + day * DAY_MS, turns }));
    return { id: `person-${person}`, chats };
  });
}

/** RealMem's people, who go on to have the strangers' chats, one a day. No turn has needs. */
export function peopleWithUnrelatedChats({ projects, strangers }: ChatSets, count: number): Person[] {
  return projects.slice(0, count).map(({ id, chats }) => {
    const lastAt = chats.at(-1)?.at ?? FIRST_CHAT_AT;
    const own = chats.map((chat) => ({ ...chat, turns: withoutNeeds(chat.turns) }));
    const unrelated = strangers.map((turns, place) => ({
      id: `${STRANGER_PREFIX}${place}`,
      at: lastAt + (place + 1) * DAY_MS,
      turns: turns.slice(0, STRANGER_TURNS),
    }));
    return { id, chats: [...own, ...unrelated] };
  });
}

/** Whether a chat is one of those that `peopleWithUnrelatedChats` added. */
export function isUnrelated({ id }: { id: string }): boolean {
  return id.startsWith(STRANGER_PREFIX);
}

function withoutNeeds(turns: readonly ChatTurn[]): ChatTurn[] {
  return turns.map((turn) => ({ ...turn, needs: [] }));
}

/** Merges two lists evenly, and keeps the order of each. */
function spreadAmong<T>(few: readonly T[], many: readonly T[]): T[] {
  const placed = [
    ...few.map((item, place) => ({ item, share: (place + 0.5) / few.length })),
    ...many.map((item, place) => ({ item, share: place / many.length })),
  ];
  return placed.sort((a, b) => a.share - b.share).map(({ item }) => item);
}
