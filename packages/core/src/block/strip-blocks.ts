import { BLOCK_END, BLOCK_START, WARNING } from './render.ts';

/** White space as it may come back: rewrapped, quoted with `>`, or escaped inside JSON. */
const SPACE = String.raw`(?:[\s>]|\\{1,2}[rn]){1,12}`;
const loosely = (words: string): string => words.trim().replaceAll('.', '\\.').split(/\s+/).join(SPACE);
/** A block that was made before they gave the date may still come back in a chat or a transcript. */
const TODAY = String.raw`(?:Today${SPACE}is${SPACE}[\d-]{10,12}${SPACE}\w{3}\.${SPACE})?`;
const HEADING = loosely(WARNING) + SPACE + TODAY + loosely(BLOCK_START);
/** A model that repeats a block often leaves out the sentence above the tag. */
const TAG_AND_DAY = String.raw`<memory>${SPACE}\[\d{4}-\d\d-\d\d \w{3}\]`;
const OPENING = new RegExp(`${HEADING}|${TAG_AND_DAY}`, 'g');
/** Inside a block, the line after an empty one is always indented. */
const NEXT_PARAGRAPH = /\n\r?\n(?![ \r\n])|$/g;
/** What is put between a block and the words after it. */
const SEPARATOR = /^(?:\r?\n){1,2}|^ /;

/**
 * The text without any block of recalled messages. A block may belong to another scope, and a stored copy would
 * outlive the forgetting of what it quotes. Text that holds none is returned as it is.
 */
export function stripBlocks(text: string): string {
  const lastEnd = text.lastIndexOf(BLOCK_END);
  let kept = '';
  let position = 0;
  for (const { index } of text.matchAll(OPENING)) {
    if (index < position) continue;
    kept += text.slice(position, index);
    position = index < lastEnd ? text.indexOf(BLOCK_END, index) + BLOCK_END.length : endOfParagraph(text, index);
    position += SEPARATOR.exec(text.slice(position, position + 4))?.[0].length ?? 0;
  }
  if (position === 0) return text;
  const rest = text.slice(position);
  return rest.trim() === '' ? kept.trimEnd() : kept + rest;
}

/** Where a block that was cut short is taken to end. */
function endOfParagraph(text: string, from: number): number {
  NEXT_PARAGRAPH.lastIndex = from;
  return NEXT_PARAGRAPH.exec(text)?.index ?? text.length;
}
