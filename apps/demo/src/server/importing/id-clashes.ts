import { createHash } from 'node:crypto';
import type { ExportRecord, MessageInput, Scope } from '@verbatim-memory/core';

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

  async avoid<Message extends MessageInput>(message: Message): Promise<Message> {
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
    if (record.type === 'message') return this.avoid(record);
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
