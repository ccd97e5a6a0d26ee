// Every value goes through `html`, which escapes it, and the page's policy allows no script and no request.
import { html, raw } from 'hono/html';
import { plural } from '../plural.ts';
import { printable } from '../terminal/printable.ts';
import { STYLE } from './page-style.ts';
import type { Held, Played, Turn } from './play.ts';
import { HELD_BACK, number, type Section } from './summary.ts';

type Markup = ReturnType<typeof html>;
type DateFormat = (date: Date) => string;

export interface Page {
  summary: Section[];
  /** The flags that were given, so that two pages can be told apart. */
  settings: string;
  users: readonly Played[];
  timeZone: string;
}

/** A user at a time, since a long log's page is more than one string can hold. */
export async function* pageOf({ summary, settings, users, timeZone }: Page): AsyncGenerator<string> {
  // Swedish dates are ISO dates.
  const { format } = new Intl.DateTimeFormat('sv', { timeZone, dateStyle: 'short', timeStyle: 'short' });
  yield String(
    await html`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>Verbatim replay</title>
<style>${raw(STYLE)}</style>
<h1>Verbatim replay</h1>
<p class="note">Settings: ${settings}. Times are in ${timeZone}.</p>
${summary.map(({ title, lines }) => html`<h2>${title}</h2><ul>${lines.map((line) => html`<li>${line}</li>`)}</ul>`)}
<p><label><input type="checkbox" id="only-blocks"> Show only the turns with a block, or with something held back</label></p>`,
  );
  for (const [place, user] of users.entries()) yield String(await userSection(user, place, format));
}

function userSection({ userId, turns, heldBack }: Played, place: number, format: DateFormat): Markup {
  const anchorOf = (at: number): string => `turn-${place + 1}-${at + 1}`;
  const given = turns.filter(({ text }) => text !== '').length;
  const articles = turns.map((turn, at) => {
    const heading = turn.sessionId === turns[at - 1]?.sessionId ? '' : html`<h3>Chat ${printable(turn.sessionId)}</h3>`;
    return html`${heading}${turnArticle(turn, anchorOf(at), format)}`;
  });
  return html`<details class="user" ${place === 0 ? 'open' : ''}>
<summary><b>${printable(userId)}</b>: ${plural(turns.length, 'turn')}, ${number(given)} with a block</summary>
${chart(turns, anchorOf, format)}
${heldBack.length > 0 ? html`<details><summary>Held back at the end of the log: ${number(heldBack.length)}</summary>${heldList(heldBack)}</details>` : ''}
${articles}
</details>`;
}

function turnArticle(turn: Turn, anchor: string, format: DateFormat): Markup {
  const { createdAt, content, reply, text, tokens, ms, why, heldBack } = turn;
  return html`<article id="${anchor}" class="${text === '' && heldBack.length === 0 ? 'plain' : ''}">
<section aria-label="Turn"><p class="note">${format(createdAt)}</p><div class="words said">${printable(content)}</div>
${reply === undefined ? '' : html`<div class="words reply">${printable(reply)}</div>`}</section>
<section aria-label="Block"><p class="note">${text === '' ? 'No block' : plural(tokens, 'token')}, ${number(ms)} ms. ${text === '' ? why : ''}</p>
${text === '' ? '' : html`<div class="words block">${printable(text)}</div>`}${heldList(heldBack)}</section>
</article>`;
}

function heldList(heldBack: readonly Held[]): Markup | string {
  const items = heldBack.map(
    ({ reason, quote }) => html`<li><b title="${HELD_BACK[reason]}">Held back, ${reason}:</b> ${printable(quote)}</li>`,
  );
  return items.length > 0 ? html`<ul class="held">${items}</ul>` : '';
}

/** A bar for each turn, in order of time, which leads to that turn. */
function chart(turns: readonly Turn[], anchorOf: (at: number) => string, format: DateFormat): Markup | string {
  const [first, last] = [turns[0], turns.at(-1)];
  if (!first || !last) return '';
  const top = turns.reduce((most, { promptTokens }) => Math.max(most, promptTokens), 1);
  const bars = turns.map(({ createdAt, tokens, promptTokens }, at) => {
    const bar = (kind: string, height: number): Markup =>
      html`<rect class="${kind}" x="${at + 0.1}" y="${top - height}" width="0.8" height="${height}"/>`;
    const title = `${format(createdAt)}: ${number(tokens)} added, ${number(promptTokens)} in the prompt`;
    return promptTokens === 0
      ? ''
      : html`<a href="#${anchorOf(at)}"><title>${title}</title>${bar('earlier', promptTokens)}${bar('added', tokens)}</a>`;
  });
  return html`<figure>
<figcaption class="note">Tokens over time, up to ${number(top)}: <span class="added">■</span> added by the turn, <span class="earlier">■</span> earlier blocks in its prompt</figcaption>
<svg viewBox="0 0 ${turns.length} ${top}" preserveAspectRatio="none" aria-label="Tokens over time">${bars}</svg>
<p class="note axis"><span>${format(first.createdAt)}</span><span>${format(last.createdAt)}</span></p>
</figure>`;
}
