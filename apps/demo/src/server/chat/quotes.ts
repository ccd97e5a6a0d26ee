import type { RecalledMessage, RecallResult } from '@verbatim-memory/core';
import { formatDate } from '../../common/format.ts';
import { bestQuotes, profileQuotes, type Quote, type Quotes } from './best-quotes.ts';

export interface Occasion {
  text: string;
  /** What became of `text`. A `trial` is a turn of a chat with an opened memory, which stores none. */
  fate: 'stored' | 'withdrawing' | 'dropped' | 'trial' | 'unsaved';
  /** Absent when the memory failed. */
  recalled: RecallResult | undefined;
  timeZone: string;
}

export interface QuotingReply {
  markdown: string;
  quotedIds: string[];
}

const ACKNOWLEDGEMENT: Record<Occasion['fate'], string> = {
  stored: 'Saved, word for word.',
  withdrawing: 'I will not bring that up again. It is under **About you**, where you can erase it for good.',
  dropped: 'The gate found nothing worth keeping in that, so it stays in this chat and out of the memory.',
  trial: 'That stays in this chat. Pin it to add it to the memory.',
  unsaved: 'That was not saved.',
};

export const LEADS = {
  sure: 'Here is what I remember:',
  unsure: 'This is the closest that I remember, though it may not be the answer:',
  profile: 'Here is what I know about you:',
  list: 'These all mention that, newest first:',
  changed: 'That may have changed, so the newest comes first:',
  heldBack: 'I remember nothing about that which I may use. The panel says what was held back, and why.',
  relevant: 'With no model connected I can only quote. This may bear on it:',
  askLater: 'Ask me about it in a new chat, or after a restart.',
  related: 'Earlier, on the same subject:',
  nothing: 'I remember nothing about that. Tell me, then ask again in a new chat.',
  cannotHelp: 'With no model connected I can only quote, and I found nothing earlier on this.',
};

/** The built-in responder's reply: the best recalled messages that still hold. */
export function composeReply({ text, fate, recalled, timeZone }: Occasion): QuotingReply {
  if (fate === 'withdrawing') return { markdown: ACKNOWLEDGEMENT[fate], quotedIds: [] };
  if (!recalled) return { markdown: 'The memory did not answer, so I have nothing to quote.', quotedIds: [] };
  const { asks = false, tells = false } = recalled.explain ?? {};
  const isProfile = recalled.messages.some(({ explain }) => !explain);
  const found = isProfile ? profileQuotes(recalled) : bestQuotes(recalled, text);
  const quotes = found.quotes.filter(({ isSure }) => asks || isSure);
  const lead = asks ? leadOfAnswer(found, recalled) : quotes[0] && LEADS.related;
  const isAcknowledged = !asks || (tells && !found.best?.isSure);
  const paragraphs = isAcknowledged ? [ACKNOWLEDGEMENT[fate]] : [];
  if (lead) paragraphs.push(lead);
  else if (fate === 'stored') paragraphs.push(LEADS.askLater);
  for (const quote of quotes) paragraphs.push(render(quote, recalled, timeZone));

  const quotedIds = quotes.map(({ message }) => message.id);
  if (recalled.conflicts.some(({ earlier, later }) => quotedIds.includes(earlier) && quotedIds.includes(later))) {
    paragraphs.push('These may not both be true. You can settle it under **Memory**.');
  }
  return { markdown: paragraphs.join('\n\n'), quotedIds };
}

function leadOfAnswer({ quotes, best, mayBeOutdated, isList }: Quotes, { explain }: RecallResult): string {
  if (!best && quotes.length > 0) return LEADS.profile;
  if (isList) return LEADS.list;
  if (best?.isSure) return mayBeOutdated ? LEADS.changed : LEADS.sure;
  if (explain?.tells) return best ? LEADS.relevant : LEADS.cannotHelp;
  if (best) return LEADS.unsure;
  const isKeptBack = explain?.heldBack?.some(({ reason }) => reason === 'private' || reason === 'withdrawn');
  return isKeptBack ? LEADS.heldBack : LEADS.nothing;
}

function render({ message, words }: Quote, { messages }: RecallResult, timeZone: string): string {
  const dateOf = ({ createdAt }: RecalledMessage): string => formatDate(createdAt.getTime(), timeZone);
  const [replaced] = messages.filter(({ replacedBy }) => replacedBy === message.id).sort((a, b) => b.score - a.score);
  const source = [
    `**${message.role === 'user' ? 'You' : 'Assistant'}, ${dateOf(message)}**`,
    message.project && `in ${escapeMarkdown(message.project.replace(/\s+/g, ' '))}`,
    replaced && `replaces what was said on ${dateOf(replaced)}`,
    message.statements.some(({ status, quote }) => status === 'ended' && words.includes(quote)) &&
      'its time has passed',
  ];
  const lines = escapeMarkdown(words).split(/\s*[\r\n]\s*/);
  return `> ${lines.join('  \n> ').trim()}\n>\n> ${source.filter(Boolean).join(' · ')}`;
}

/** A backslash makes any ASCII punctuation literal. */
function escapeMarkdown(text: string): string {
  return text.replace(/[!-/:-@[-`{-~]/g, '\\$&');
}
