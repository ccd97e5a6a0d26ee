import { randomUUID } from 'node:crypto';
import type { RecallResult, RememberResult } from '@verbatim-memory/core';
import type { GateVerdict, Recall } from '../../common/types.ts';
import { sweep } from '../forgetting/sweep.ts';
import { gateVerdictOf } from '../gate-report.ts';
import type { User } from '../user.ts';
import type { Ending } from './ending.ts';
import type { Entry } from './journal.ts';
import type { Occasion } from './quotes.ts';

export interface Question {
  chatId: string;
  messageId: string;
  text: string;
  project?: string | undefined;
  budget: number;
  timeZone: string;
}

/** Follows what the middleware does with one message and its reply, and journals whatever the memory leaves out. */
export class Exchange {
  recalled: RecallResult | undefined;
  /** What the page is told of it, once that has been put together. */
  recall: Promise<Recall | undefined> = Promise.resolve(undefined);
  fate: Occasion['fate'] = 'unsaved';
  questionDropped: GateVerdict | undefined;
  replyDropped: GateVerdict | undefined;
  #reply: { id: string; isStored: boolean } | undefined;
  readonly #user: User;
  readonly #question: Question;
  readonly #askedAt = Date.now();

  constructor(user: User, question: Question) {
    this.#user = user;
    this.#question = question;
  }

  get storedReplyId(): string | undefined {
    return this.#reply?.isStored ? this.#reply.id : undefined;
  }

  /** Settles what the middleware will not report: a message that it stored on an earlier try, or is not to store. */
  async begin(): Promise<void> {
    if (await this.#user.scope.get(this.#question.messageId)) this.fate = 'stored';
    else if (this.#user.account.opened) this.#keepInChat('trial', undefined);
  }

  noteRemembered({ stored, skipped, withdrawn }: RememberResult): void {
    const { messageId } = this.#question;
    // Either side's event may also hold the question that it answers, which comes first.
    const isReply = (skipped.at(-1) ?? stored.at(-1))?.id !== messageId;
    for (const { id } of stored) {
      this.#release(id);
      if (id === messageId) [this.fate, this.questionDropped] = ['stored', undefined];
      else if (isReply) this.#reply = { id, isStored: true };
    }
    for (const skip of skipped) {
      const { id, reason } = skip;
      if (id === messageId && reason === 'gate') {
        this.#keepInChat('dropped', gateVerdictOf(skip));
      } else if (isReply && id !== undefined) {
        this.#reply = { id, isStored: reason === 'duplicate' };
        this.replyDropped = gateVerdictOf(skip);
      }
    }
    if (withdrawn.length > 0) this.fate = 'withdrawing';
  }

  async saveReply(reply: Ending & { text: string; drewOn: string[]; byModel: boolean }): Promise<void> {
    const { journal } = this.#user;
    const { chatId, messageId } = this.#question;
    const recall = await this.recall;
    const otherTries = journal.entries(chatId).filter(({ answers }) => answers === messageId);
    // A try that was stopped can wind down after the one that followed it.
    const isOvertaken = otherTries.some(({ createdAt, state }) => createdAt > this.#askedAt && !state);
    if (isOvertaken && reply.state) return;
    for (const { id } of otherTries) journal.delete(id);
    journal.put({
      ...this.#entry(this.#reply?.id ?? randomUUID(), 'assistant', Math.max(Date.now(), this.#askedAt + 1)),
      ...reply,
      text: this.#reply?.isStored ? undefined : reply.text,
      dropped: this.replyDropped,
      answers: messageId,
      recall,
    });
    await sweep(this.#user, chatId);
  }

  #keepInChat(fate: Occasion['fate'], dropped: GateVerdict | undefined): void {
    const { journal } = this.#user;
    const { messageId, text } = this.#question;
    [this.fate, this.questionDropped] = [fate, dropped];
    const createdAt = journal.get(messageId)?.createdAt ?? this.#askedAt;
    journal.put({ ...this.#entry(messageId, 'user', createdAt), text, dropped });
  }

  /** The gate can take in a turn that it dropped: a question, once a bare "yes" answers it. */
  #release(id: string): void {
    const { journal } = this.#user;
    const entry = journal.get(id);
    if (entry?.role === 'user') journal.delete(id);
    else if (entry) journal.put({ ...entry, text: undefined, dropped: undefined });
  }

  #entry(id: string, role: Entry['role'], createdAt: number): Entry {
    return { id, role, createdAt, chatId: this.#question.chatId, project: this.#question.project };
  }
}
