import { isRecord } from '@verbatim-memory/core/internal';
import { textsOf } from './parts.ts';
import type { ToolCall, ToolCallReader, ToolNote } from './tool-calls.ts';

/** Each release has put the status before a command's output in other words. */
const STATUS = /^(?:Exit code:|Process exited with code) (-?\d+)$/m;
const OUTPUT_HEADING = /^Output:\n?/m;

/** What one item of a transcript adds to what is kept of its tool calls. */
export function toolNotesIn(item: Record<string, unknown>, reader: ToolCallReader): ToolNote[] {
  const id = String(item.call_id);
  if (item.type === 'function_call' || item.type === 'custom_tool_call') reader.called(id, callOf(item));
  if (item.type !== 'function_call_output' && item.type !== 'custom_tool_call_output') return [];
  const text = textsOf([item.output].flat()).join('\n');
  const older = parsed(text);
  const [header = '', ...printed] = text.split(OUTPUT_HEADING);
  const isOlder = isRecord(older) && isRecord(older.metadata);
  const status = isOlder ? (older.metadata as Record<string, unknown>).exit_code : STATUS.exec(header)?.[1];
  // With no status, nothing says whether it worked.
  if (status === undefined) return [];
  return reader.answered(id, `Exit code 1\n${isOlder ? older.output : printed.join('')}`, Number(status) !== 0);
}

function callOf(item: Record<string, unknown>): ToolCall {
  const name = String(item.name);
  const given = item.arguments ?? item.input;
  const input = parsed(given) ?? given;
  if (name !== 'apply_patch') return { name, input };
  const patch = String(isRecord(input) ? input.input : input);
  const writes = patch
    .split(/^\*\*\* (?:Add|Update) File: /m)
    .slice(1)
    .map((section) => {
      const [path = '', ...lines] = section.split('\n');
      return {
        path: path.trim(),
        text: lines.flatMap((line) => (line.startsWith('+') ? line.slice(1) : [])).join('\n'),
      };
    });
  return { name, input, writes };
}

function parsed(text: unknown): unknown {
  try {
    return typeof text === 'string' && text.startsWith('{') ? JSON.parse(text) : undefined;
  } catch {
    return undefined;
  }
}
