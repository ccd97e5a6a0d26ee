import { cutToSize, FixFinder } from '@verbatim-memory/core/adapter';

/** Something of a tool call that is worth keeping. `key` is the same on every reading. */
export interface ToolNote {
  key: string;
  text: string;
}

export interface ToolCall {
  name: string;
  input: unknown;
  /** For a call that edits files: the text that it adds to each. */
  writes?: { path: string; text: string }[] | undefined;
}

/** The files in which an agent keeps what it should know next time. */
const MEMORY_FILE =
  /(?:^|[/\\])(?:(?:CLAUDE(?:\.local)?|AGENTS(?:\.override)?)\.md|\.(?:claude|codex)[/\\](?:.*[/\\])?memor(?:y|ies)[/\\].*\.md)$/;
const FRONT_MATTER = /^---\n.*?\n---\n/s;
const LONGEST_WRITING = 4000;
/** Calls whose results never came must not pile up. */
const MOST_OPEN_CALLS = 200;

/** Keeps two things of a transcript's tool calls: a failure with its fix, and what was written to a memory file. */
export class ToolCallReader {
  readonly #open = new Map<string, ToolCall>();
  #fixes = new FixFinder();

  /** A hook reads a turn at a time, so nothing may depend on an earlier one. */
  startTurn(): void {
    this.#fixes = new FixFinder();
  }

  called(id: string, call: ToolCall): void {
    this.#open.set(id, call);
    if (this.#open.size > MOST_OPEN_CALLS) this.#open.delete(this.#open.keys().next().value ?? '');
  }

  answered(id: string, output: string, isError: boolean): ToolNote[] {
    const call = this.#open.get(id);
    this.#open.delete(id);
    if (!call) return [];
    // An edit that fails teaches nothing, and its arguments are a file's contents.
    if (call.writes) return isError ? [] : writingsOf(id, call.writes);
    const fix = this.#fixes.read({ id, name: call.name, input: call.input, output, isError });
    return fix ? [{ key: fix.id, text: fix.text }] : [];
  }
}

function writingsOf(id: string, writes: NonNullable<ToolCall['writes']>): ToolNote[] {
  return writes.flatMap(({ path, text }, at) => {
    const words = MEMORY_FILE.test(path) ? cutToSize(text.replace(FRONT_MATTER, ''), LONGEST_WRITING) : '';
    return words === '' ? [] : { key: `${id} ${at}`, text: `Wrote to ${path.split(/[/\\]/).at(-1)}:\n${words}` };
  });
}
