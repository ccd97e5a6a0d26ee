import type { Scope, StatementRecord } from '@verbatim-memory/core';
import type { About, Line, Section } from '../../common/types.ts';
import { toSaid } from '../user.ts';
import { allStatements } from './lines.ts';

/** In tokens. Far more than a chat is given, so that the page lists every pin. */
const WHOLE_PROFILE = 200_000;
/** Of each section. The search reaches the rest. */
const MOST_LISTED = 100;

/** What is known of the person, newest first. */
export async function readAbout(scope: Scope, search: string | undefined): Promise<About> {
  const { messages } = await scope.profile({ budget: WHOLE_PROFILE, where: { contains: search } });
  const pins = messages.filter(({ pinned }) => pinned).map((pin) => ({ ...toSaid(pin), text: pin.excerpt }));
  const pinIds = new Set(pins.map(({ id }) => id));
  const own = await allStatements(scope, { where: { role: 'user', contains: search } });
  const echoed = await allStatements(scope, { status: 'withdrawn', where: { role: 'assistant', contains: search } });
  const successors = new Map((await scope.changes()).map(({ earlier, quotes }) => [earlier + quotes[0], quotes[1]]));

  const listed = [...own, ...echoed].filter((each) => !pinIds.has(each.messageId) || sectionOf(each) !== 'profile');
  listed.sort((a, b) => a.createdAt.getTime() - b.createdAt.getTime()).reverse();
  const sections: About['sections'] = {};
  for (const [section, statements] of Map.groupBy(listed, sectionOf)) {
    const lines = statements.slice(0, MOST_LISTED).map(async (statement): Promise<Line[]> => {
      const { id, messageId, quote, until, profile, private: isPrivate } = statement;
      const message = await scope.get(messageId);
      const labels = { profile, isPrivate, until: until?.getTime(), replacedBy: successors.get(messageId + quote) };
      return message ? [{ id, said: { ...toSaid(message), text: quote }, ...labels }] : [];
    });
    sections[section] = { first: (await Promise.all(lines)).flat(), count: statements.length };
  }
  return { pins, sections };
}

function sectionOf({ status, private: isPrivate, profile }: StatementRecord): Section {
  if (status !== 'holds') return status;
  if (isPrivate) return 'private';
  return profile ? 'profile' : 'other';
}
