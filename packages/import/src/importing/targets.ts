import { type Memory, MemoryError, type Scope } from '@verbatim-memory/core';
import type { Position } from '../json/json-record.ts';
import type { ImportOptions } from './options.ts';
import type { OpenFile } from './read-files.ts';
import type { ImportReport } from './report.ts';

export interface Target {
  scope: Scope;
  /** In a dry run, the ids that earlier batches would have stored. */
  wouldStore: Set<string>;
  /** What its user has gained. */
  tally: { stored: number };
}

/** The scopes that one import writes to. */
export class Targets {
  /** Where all goes, unless the import is by user. */
  readonly only: Target | undefined;
  readonly #memory: Memory;
  readonly #options: ImportOptions;
  readonly #report: ImportReport;
  readonly #byKey = new Map<string, Target>();
  readonly #tallies = new Map<string, Target['tally']>();

  constructor(memory: Memory, options: ImportOptions, report: ImportReport) {
    this.#memory = memory;
    this.#options = options;
    this.#report = report;
    this.only = options.userId === undefined ? undefined : this.#open(options.userId, options.agentId);
  }

  /** For the user and agent that a file names, unless the options name others. A bad id is the file's problem. */
  named(file: OpenFile, at: Position, userId: string, agentId?: string): Target | undefined {
    try {
      return this.#open(this.#options.userId ?? userId, this.#options.agentId ?? agentId);
    } catch (error) {
      if (!MemoryError.isInstance(error) || error.field === undefined) throw error;
      const whose = error.field === 'agentId' ? "agent's" : "user's";
      return void file.note('problem', at, `the ${whose} id ${file.terms.problem(error.field, error)}`);
    }
  }

  #open(userId: string, agentId: string | undefined): Target {
    const key = JSON.stringify([userId, agentId]);
    const target = this.#byKey.get(key) ?? {
      scope: this.#memory.scope({ userId, agentId }),
      wouldStore: new Set(),
      tally: this.#tallies.get(userId) ?? this.#newTally(userId),
    };
    this.#byKey.set(key, target);
    return target;
  }

  #newTally(userId: string): Target['tally'] {
    const tally = { userId, stored: 0 };
    this.#tallies.set(userId, tally);
    if (this.#options.byUser) this.#report.users.push(tally);
    return tally;
  }
}
