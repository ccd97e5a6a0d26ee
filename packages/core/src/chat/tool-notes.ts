import { digest } from '../base/digest.ts';
import { stripBlocks } from '../block/strip-blocks.ts';
import { cutToSize, describeCall, FixFinder } from '../text/tool-fixes.ts';
import type { Call } from './call.ts';

/** What our own tools give is stored already. An application may put a prefix on their names. */
const OWN_TOOL = /(?:^|[^a-z])(?:recall|remember|forget)$/i;
/** In characters. */
const LONGEST_RESULT = 2000;

/** What `rememberTools` keeps of the newest turn's tool calls. Each step of a turn gives the same ids again. */
export function toolNotesOf({ options, prompt, turn }: Call, messageId: string): { id: string; text: string }[] {
  const { rememberTools = false } = options;
  if (rememberTools === false) return [];
  const steps = prompt.slice(turn.index + 1);
  const calls = new Map(steps.flatMap(({ toolCalls = [] }) => toolCalls.map((call) => [call.id, call] as const)));
  const fixes = new FixFinder();
  const notes: string[] = [];
  for (const { id, output, isError } of steps.flatMap(({ toolResults = [] }) => toolResults)) {
    const call = calls.get(id);
    if (!call || OWN_TOOL.test(call.name)) continue;
    const text = stripBlocks(typeof output === 'string' ? output : (JSON.stringify(output) ?? ''));
    const fix = fixes.read({ ...call, output: text, isError });
    if (fix) notes.push(fix.text);
    const isNamed = rememberTools !== true && rememberTools.includes(call.name);
    if (isNamed && !isError && text.trim() !== '')
      notes.push(`Called: ${describeCall(call)}\nResult: ${cutToSize(text, LONGEST_RESULT)}`);
  }
  return [...new Set(notes)].map((text) => ({ id: `tool-${digest(messageId, text)}`, text }));
}
