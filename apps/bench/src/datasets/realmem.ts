import { type Chat, type ChatTurn, exchangesIn, type Person } from './chats.ts';

export interface RealMemFile {
  _metadata: { person_name: string };
  dialogues: RealMemSession[];
}

interface RealMemSession {
  session_uuid: string;
  /** Starts with the day, as in "2025-12-10 (Wednesday)". */
  current_time: string;
  dialogue_turns: {
    speaker: string;
    content?: string | null;
    is_query?: boolean;
    memory_used?: { session_uuid: string; content: string }[];
  }[];
  extracted_memory?: { content: string; source_content_snapshot: string }[];
}

/** The data set gives only each chat's day. This keeps the chats of one day in order. */
const CHAT_INTERVAL_MS = 120_000;

/** A reply cites summaries of earlier chats. Its needs are the messages that those summaries came from. */
export function readRealMem({ _metadata, dialogues }: RealMemFile): Person {
  const sourcesByChat = new Map<string, Map<string, string>>();
  const chats: Chat[] = [];
  for (const [place, session] of dialogues.entries()) {
    const exchanges = exchangesIn(session.dialogue_turns, ({ speaker }) => speaker === 'User');
    const turns = exchanges.map(({ asked, answered, user, reply }) => {
      const cited = (asked.is_query && answered.memory_used) || [];
      const needs = cited.flatMap(({ session_uuid, content }) => sourcesByChat.get(session_uuid)?.get(content) ?? []);
      return { user, reply, needs: [...new Set(needs)] };
    });
    sourcesByChat.set(session.session_uuid, sourcesOfSummaries(session, turns));
    const morning = Date.parse(`${session.current_time.slice(0, 10)}T08:00Z`);
    chats.push({ id: `s${place}`, at: morning + place * CHAT_INTERVAL_MS, turns });
  }
  return { id: _metadata.person_name, chats };
}

/** Some summaries quote words that no message holds. Nothing could recall those. */
function sourcesOfSummaries(session: RealMemSession, turns: readonly ChatTurn[]): Map<string, string> {
  const said = new Set(turns.flatMap(({ user, reply }) => [user, reply]));
  const quoted = (session.extracted_memory ?? []).filter((summary) => said.has(summary.source_content_snapshot));
  return new Map(quoted.map((summary) => [summary.content, summary.source_content_snapshot]));
}
