import { isRecord } from '@verbatim-memory/core/internal';
import { textsOf } from './parts.ts';
import type { ToolCall, ToolCallReader, ToolNote } from './tool-calls.ts';

const EDITING_TOOLS = new Set(['Write', 'Edit', 'MultiEdit', 'NotebookEdit']);
/** The call never ran, so nothing was wrong with it. */
const NOT_RUN = /^(?:Cancelled|The user doesn't want to|Permission (?:for|to) |\[Request interrupted)/;

/** What one line of a transcript adds to what is kept of its tool calls. */
export function toolNotesIn({ message, isSidechain }: Record<string, unknown>, reader: ToolCallReader): ToolNote[] {
  if (isSidechain === true || !isRecord(message) || !Array.isArray(message.content)) return [];
  return message.content.filter(isRecord).flatMap((block) => {
    if (block.type === 'tool_use') reader.called(String(block.id), callOf(String(block.name), block.input));
    if (block.type !== 'tool_result') return [];
    const isError = block.is_error === true;
    const output = isError
      ? textsOf([block.content].flat())
          .join('\n')
          .replace(/<\/?tool_use_error>/g, '')
      : '';
    return NOT_RUN.test(output) ? [] : reader.answered(String(block.tool_use_id), output, isError);
  });
}

function callOf(name: string, input: unknown): ToolCall {
  if (!EDITING_TOOLS.has(name) || !isRecord(input)) return { name, input };
  const edits = Array.isArray(input.edits) ? input.edits.filter(isRecord) : [input];
  return { name, input, writes: [{ path: String(input.file_path), text: edits.map(linesAdded).join('\n') }] };
}

function linesAdded({
  content,
  old_string: before = '',
  new_string: after = content,
}: Record<string, unknown>): string {
  const known = new Set(String(before).split('\n').filter(Boolean));
  return (typeof after === 'string' ? after : '')
    .split('\n')
    .filter((line) => !known.has(line))
    .join('\n');
}
