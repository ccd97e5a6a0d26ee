// What the middleware hands the model on ordinary turns, beside top-k vector search at the same tokens.
// pnpm bench turns --data FOLDER [preferences] [projects] [unrelated] [--people N] [--no-peer] [--cache FILE]
import { parseArgs } from 'node:util';
import { type Chat, hasNeeds, type Person } from '../datasets/chats.ts';
import { loadChatSets } from '../datasets/load-chats.ts';
import { isUnrelated, peopleWithPreferences, peopleWithUnrelatedChats } from '../datasets/people.ts';
import { readPeopleFlag } from '../datasets/people-flag.ts';
import { figure, percent, table } from '../measure/table.ts';
import { MODEL_FLAGS, modelsFor } from '../semantic/models.ts';
import { playThroughMiddleware } from './middleware-player.ts';
import { topKPlayer } from './peer-player.ts';
import type { PlayedTurn, Player } from './played.ts';
import { blocksGiven, needsMet, type Score } from './scores.ts';

interface Measure {
  heading: string;
  people: Person[];
  isPlayed(chat: Chat): boolean;
  score(played: readonly PlayedTurn[]): Score;
}

const PEOPLE_WITH_PREFERENCES = 30;
const PEOPLE_WITH_UNRELATED_CHATS = 3;

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: { ...MODEL_FLAGS, people: { type: 'string' }, 'no-peer': { type: 'boolean' } },
});
const mostPeople = readPeopleFlag(flags.people);

const sets = loadChatSets(flags.data);
const MEASURES: Record<string, Measure> = {
  preferences: {
    heading: 'Preferences met, %',
    people: peopleWithPreferences(sets, PEOPLE_WITH_PREFERENCES),
    isPlayed: hasNeeds,
    score: needsMet,
  },
  projects: { heading: 'Project needs met, %', people: sets.projects, isPlayed: hasNeeds, score: needsMet },
  unrelated: {
    heading: 'Unrelated later turns given a block, %',
    people: peopleWithUnrelatedChats(sets, PEOPLE_WITH_UNRELATED_CHATS),
    isPlayed: isUnrelated,
    score: blocksGiven,
  },
};

const chosen = positionals.length > 0 ? positionals.map(measureNamed) : Object.values(MEASURES);
const embedder = flags['no-peer'] ? undefined : modelsFor(flags).cached.embedder;
for (const measure of chosen) {
  const own = await scoreOf(playThroughMiddleware, measure);
  const rows = [row('Verbatim', own)];
  if (embedder) {
    const peer = topKPlayer(embedder, Math.round(own.tokens));
    rows.push(row('Top-k vector search', await scoreOf(peer, measure)));
  }
  console.log(table([`${own.turns} turns`, measure.heading, 'Tokens a turn'], rows));
}

function measureNamed(name: string): Measure {
  const measure = MEASURES[name];
  if (!measure) throw new Error(`"${name}" is not one of ${Object.keys(MEASURES).join(', ')}.`);
  return measure;
}

async function scoreOf(play: Player, { people, isPlayed, score }: Measure): Promise<Score> {
  const played: PlayedTurn[] = [];
  for (const person of people.slice(0, mostPeople)) played.push(...(await play(person, isPlayed)));
  return score(played);
}

function row(name: string, { share, tokens }: Score): string[] {
  return [name, percent(share), figure(tokens)];
}
