import { createHash } from 'node:crypto';
import type { ExportRecord, Memory, MessageInput, Scope } from '@verbatim-memory/core';

/** The memory as an import sees it: a file that chooses its ids can neither be refused for one nor lose a message. */
export function avoidingIdClashes(memory: Memory): Memory {
  return { ...memory, scope: (options) => avoidingIn(memory.scope(options)) };
}

function avoidingIn(scope: Scope): Scope {
  const clashes = new IdClashes(scope);
  return {
    ...scope,
    async remember(messages, options) {
      // The importer sets this for the formats that choose their ids. In the others, a known id is the same message.
      if (options?.onConflict !== 'error') return scope.remember(messages, options);
      return scope.remember(await clashes.avoidInAll([messages].flat()), { ...options, onConflict: 'skip' });
    },
    async import(records) {
      const moved: ExportRecord[] = [];
      for await (const record of records) moved.push(await clashes.avoidInRecord(record));
      return scope.import(moved);
    },
  };
}

/**
 * Two histories may number their messages alike. Where an arriving message's id belongs to another message, it and
 * the rest of its chat get new ids. Those follow from its text, so importing the file again adds nothing.
 */
export class IdClashes {
  readonly #scope: Scope;
  readonly #chatSuffixes = new Map<string, string>();
  readonly #newIds = new Map<string, string>();

  constructor(scope: Scope) {
    this.#scope = scope;
  }

  async avoidInAll(messages: readonly MessageInput[]): Promise<MessageInput[]> {
    const moved: MessageInput[] = [];
    for (const message of messages) moved.push(await this.#avoid(message));
    return moved;
  }

  async #avoid<Message extends MessageInput>(message: Message): Promise<Message> {
    const { id, sessionId, content } = message;
    // The memory will refuse a record without these, and say why.
    if (typeof id !== 'string' || typeof content !== 'string') return message;
    let suffix = sessionId === undefined ? undefined : this.#chatSuffixes.get(sessionId);
    if (suffix === undefined && !(await this.#isTaken(id, message))) return message;

    suffix ??= `-${createHash('sha256').update(content).digest('hex').slice(0, 8)}`;
    this.#newIds.set(id, id + suffix);
    if (sessionId === undefined) return { ...message, id: id + suffix };
    this.#chatSuffixes.set(sessionId, suffix);
    return { ...message, id: id + suffix, sessionId: sessionId + suffix };
  }

  async avoidInRecord(record: ExportRecord): Promise<ExportRecord> {
    if (record.type === 'message') return this.#avoid(record);
    if (record.type !== 'verdict' || !record.earlier || !record.later) return record;
    const moved = <Side extends { id: string }>(side: Side): Side => ({
      ...side,
      id: this.#newIds.get(side.id) ?? side.id,
    });
    return { ...record, earlier: moved(record.earlier), later: moved(record.later) };
  }

  /** With other words but the same time, it is this very message, edited or redacted since. */
  async #isTaken(id: string, { content, createdAt }: MessageInput): Promise<boolean> {
    const holder = await this.#scope.get(id).catch(() => undefined);
    if (!holder || holder.content === content) return false;
    return createdAt === undefined || holder.createdAt.getTime() !== new Date(createdAt).getTime();
  }
}
