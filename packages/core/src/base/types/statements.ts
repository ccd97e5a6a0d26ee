import type { Category, DateInput, Status, Where } from './messages.ts';

/** All that is known of one statement. */
export interface StatementRecord {
  /** The same for as long as its message holds these words, through upgrades, exports and imports. */
  id: string;
  /** The message that it is part of. */
  messageId: string;
  /** The words, as they stand in the message. */
  quote: string;
  /** When they were said. */
  createdAt: Date;
  /** What kind of thing they say. */
  category: Category;
  /** Whether it holds. */
  status: Status;
  /** It opens every chat, for as long as it holds and is not private. */
  profile: boolean;
  /** It stays out of the profile and the brief, and comes unasked only to a turn on its subject. */
  private: boolean;
  /** When it ends or ended, if it does. */
  until?: Date;
}

export interface StatementListOptions {
  /** Default 100, at most 10,000. */
  limit?: number;
  /** The previous page's, to go on from there. */
  cursor?: string;
  /** Only statements that stand so. */
  status?: Status;
  /** Only statements of the messages that meet this. With `contains`, the statement itself must hold the words. */
  where?: Where;
}

export interface StatementList {
  /** One page, oldest first. */
  statements: StatementRecord[];
  /** Present when there are more. */
  cursor?: string;
}

/** The person's word on a statement. What is left out stays as it was. */
export interface StatementUpdate {
  /** `holds` also undoes a replacement, and an end that has passed. */
  status?: Status;
  /** Whether it opens every chat. */
  profile?: boolean;
  /** Whether it is kept from turns on other subjects. */
  private?: boolean;
  /** When it ends, or `null` for never. */
  until?: DateInput | null;
}
