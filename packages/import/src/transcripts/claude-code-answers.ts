import type { Role } from '@verbatim-memory/core';
import { isRecord } from '@verbatim-memory/core/internal';

export interface Remark {
  role: Role;
  text: string;
}

const REFUSAL =
  /^(?:The user doesn't want to proceed with this tool use|Permission for this tool use was denied)\..{0,300}?the user said:\s*/is;
/** What Claude Code itself puts in a reason's place, or after it. */
const HOST_WORDS =
  /^The user (?:wants to clarify these questions|has indicated they have provided enough answers).*|\n\nNote: The user's next message .*/s;

/** The person speaks inside a tool's result when they answer a question, or say why they refuse a tool. */
export function remarksIn(content: unknown, toolUseResult: unknown): Remark[] {
  const blocks: unknown[] = Array.isArray(content) ? content : [];
  const results = blocks.filter(isRecord).filter((block) => block.type === 'tool_result');
  if (results.length === 0) return [];
  return [...answersIn(toolUseResult), ...results.flatMap(reasonIn)];
}

/** Each answer follows its question, without which "Hybrid" would mean nothing. */
function answersIn(result: unknown): Remark[] {
  if (!isRecord(result) || !isRecord(result.answers) || !Array.isArray(result.questions)) return [];
  const annotations = isRecord(result.annotations) ? result.annotations : {};
  return Object.entries(result.answers).flatMap(([question, chosen]): Remark[] => {
    const annotation = annotations[question];
    const notes = isRecord(annotation) && typeof annotation.notes === 'string' ? annotation.notes.trim() : '';
    const choices = [chosen].flat().filter((choice) => typeof choice === 'string');
    // The recommendation is the model's.
    const answer = choices.join(', ').replaceAll(' (Recommended)', '').trim();
    const text = answer.includes(notes) ? answer : `${answer}\n\n${notes}`.trim();
    if (text === '') return [];
    return [
      { role: 'assistant', text: question },
      { role: 'user', text },
    ];
  });
}

function reasonIn({ content, is_error: isError }: Record<string, unknown>): Remark[] {
  const [first] = [content].flat();
  const text = isRecord(first) ? first.text : first;
  // A tool that merely prints such words, as when it reads a transcript, has not failed.
  if (isError !== true || typeof text !== 'string' || !REFUSAL.test(text)) return [];
  const reason = text.replace(REFUSAL, '').replace(HOST_WORDS, '').trim();
  return reason === '' ? [] : [{ role: 'user', text: reason }];
}
