import type { Nodes } from 'mdast';
import { fromMarkdown } from 'mdast-util-from-markdown';

/** A top-level block of a Markdown file, or one item of a top-level list, as it was typed. */
export interface Block {
  type: Nodes['type'];
  text: string;
  line: number;
  /** Of a heading. */
  depth?: number;
}

const WINDOW_LENGTH = 32 * 1024;
/** Twice what one message may hold. */
const MAX_BLOCK_LENGTH = 8 * 1024 * 1024;
const TRAILING_SPACES = /(?<![ \t])[ \t]+$/;
/** The first character past 16 list or quote markers on one line. */
const DEEPLY_NESTED = /^((?:[ \t]*(?:>|[-+*][ \t]|\d{1,9}[.)][ \t])){16}[ \t]*)\S/;
const RULE = /^(?:[- \t]+|[* \t]+)$/;
const FRONT_MATTER = /^---[ \t]*\n(?=[\w-]+:)(.*?)\n---[ \t]*(?=\n|$)/s;
/** Only where the blocks lie is wanted. Pairing up emphasis and links takes quadratic time in a long paragraph. */
const INLINE_SYNTAX = [
  'attention',
  'autolink',
  'codeText',
  'htmlText',
  'labelEnd',
  'labelStartImage',
  'labelStartLink',
  'characterEscape',
  'characterReference',
  'hardBreakEscape',
];
const BLOCKS_ONLY = { extensions: [{ disable: { null: INLINE_SYNTAX } }] };

/** The parser wants a whole text, so it gets a window at a time, less the last block, which may go on. */
export async function* readBlocks(chunks: AsyncIterable<string>): AsyncGenerator<Block> {
  let text = '';
  let line = 1;
  let window = WINDOW_LENGTH;

  function* take(isEnd: boolean): Generator<Block> {
    const cut = isEnd ? text.length : text.lastIndexOf('\n') + 1;
    const lines = text.slice(0, cut).split(/\r\n|\r|\n/);
    const blocks = blocksOf(lines.join('\n'), line);
    const last = isEnd ? undefined : blocks.pop();
    const used = last ? last.line - line : lines.length - 1;
    yield* blocks;
    text = lines.slice(used).join('\n') + text.slice(cut);
    line += used;
    window = Math.max(WINDOW_LENGTH, text.length * 2);
  }

  for await (const chunk of chunks) {
    text += chunk;
    if (text.length < window) continue;
    yield* take(false);
    if (text.length > MAX_BLOCK_LENGTH) {
      throw new Error(`the note at line ${line} is over 8 MB, so the rest of the file was not read; split it`);
    }
  }
  yield* take(true);
}

function blocksOf(text: string, firstLine: number): Block[] {
  const [frontMatter = '', fields] = (firstLine === 1 && FRONT_MATTER.exec(text)) || [];
  const body = frontMatter.replace(/[^\n]/g, '') + text.slice(frontMatter.length);
  const lines = body.split('\n');
  const lineStarts = [0];
  for (const line of lines) lineStarts.push((lineStarts.at(-1) ?? 0) + line.length + 1);
  const offsetOf = (point: { line: number; column: number } | undefined): number =>
    point ? (lineStarts[point.line - 1] ?? 0) + point.column - 1 : 0;

  const blocks = fromMarkdown(lines.map(simplified).join('\n'), BLOCKS_ONLY)
    .children.flatMap((node): Nodes[] => (node.type === 'list' ? node.children : [node]))
    .map((node): Block => {
      const inner = node.type === 'listItem' || node.type === 'heading' ? node.children : [node];
      return {
        type: node.type,
        text: body.slice(offsetOf(inner[0]?.position?.start), offsetOf(inner.at(-1)?.position?.end)).trimEnd(),
        line: firstLine + (node.position?.start.line ?? 1) - 1,
        ...(node.type === 'heading' && { depth: node.depth }),
      };
    });
  return fields === undefined ? blocks : [{ type: 'yaml', text: fields, line: 1 }, ...blocks];
}

/** The parser takes quadratic time over spaces at a line's end and over deep nesting. Neither moves a top-level block. */
function simplified(line: string): string {
  const trimmed = line.replace(TRAILING_SPACES, '');
  return RULE.test(trimmed) ? trimmed : trimmed.replace(DEEPLY_NESTED, '$1x');
}
