import type { Scope, StoredMessage } from '@verbatim-memory/core';
import { allMessages } from '@verbatim-memory/import/internal/all-messages';
import { quote } from '@verbatim-memory/import/internal/describe';
import { type Command, InvalidArgumentError } from 'commander';
import { withScope } from '../open-scope.ts';
import { messageLines } from '../terminal/messages.ts';
import { paint, printResult } from '../terminal/output.ts';
import { addExamples, describeScope, type GlobalFlags, settingsOf, withoutCreating } from './shared.ts';

interface Flags extends GlobalFlags {
  around: number;
}

export function addShow(program: Command): void {
  const command = program
    .command('show')
    .description('print one message whole, with the turns around it')
    .argument('<id>', 'as `list` and `recall --ids` show it')
    .option('--around <count>', 'how many messages on each side', messageCount, 2)
    .action((id: string) => show(id, command.optsWithGlobals<Flags>()));
  addExamples(command, ['verbatim show cc-5d0e7b1c92a4f3680b17', 'verbatim show cc-5d0e7b1c92a4f3680b17 --around 10']);
}

async function show(id: string, flags: Flags): Promise<void> {
  const settings = settingsOf(flags);
  const found = await withScope(withoutCreating(settings), {}, async (scope) => {
    const message = await scope.get(id);
    if (!message) throw new Error(`No message has the id ${quote(id)} for ${describeScope(settings)}.`);
    const before = await neighbours(scope, message, 'desc', flags.around);
    return { before: before.reverse(), message, after: await neighbours(scope, message, 'asc', flags.around) };
  });
  await printResult(flags, found, () => {
    const [heading, ...rest] = messageLines([found.message], settings.timeZone);
    const before = messageLines(found.before, settings.timeZone);
    const after = messageLines(found.after, settings.timeZone);
    return [...before, `${paint('bold', '>')} ${heading}`, ...rest, ...after];
  });
}

/** The nearest first. Several messages may share a time, so the listing starts there and passes the message itself. */
async function neighbours(
  scope: Scope,
  { id, sessionId, createdAt }: StoredMessage,
  order: 'asc' | 'desc',
  count: number,
): Promise<StoredMessage[]> {
  if (sessionId === undefined || count === 0) return [];
  const side = order === 'asc' ? { since: createdAt } : { until: createdAt.getTime() + 1 };
  const found: StoredMessage[] = [];
  let isPast = false;
  for await (const message of allMessages(scope, { where: { sessionId, ...side }, order })) {
    if (isPast) found.push(message);
    if (found.length === count) break;
    isPast ||= message.id === id;
  }
  return found;
}

function messageCount(text: string): number {
  if (/^\d{1,6}$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Use a whole number, or 0 for the message alone.');
}
