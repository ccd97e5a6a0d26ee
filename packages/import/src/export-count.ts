import type { ExportRecord } from '@verbatim-memory/core';

/** An export that was cut off between two lines looks whole, so the command counts its messages in the header. */
export class ExportCount {
  #promised = 0;
  #found = 0;

  add(record: ExportRecord): void {
    if (record.type === 'message') this.#found += 1;
    else if (record.type === 'header' && 'messages' in record) this.#promised += Number(record.messages) || 0;
  }

  /** A line that cannot be read has its own problem, and may well be a message. */
  addUnreadable(): void {
    this.#found += 1;
  }

  /** What is wrong with a file that ends here, if anything. */
  shortfall(): string | undefined {
    if (this.#found >= this.#promised) return undefined;
    const remedy = 'copy it again, or if you took some out yourself, delete "messages" from its first line';
    return `this export is cut off: it lacks ${this.#promised - this.#found} of its ${this.#promised} messages; ${remedy}`;
  }
}
