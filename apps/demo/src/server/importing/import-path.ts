import { type ExportRecord, MemoryError, type MessageInput, redactSecrets, type Scope } from '@verbatim-memory/core';
import { type Entry, type FoundFile, readPath } from '@verbatim-memory/import';
import { createBatchWriter, type Placed, withPruningLast } from '@verbatim-memory/import/internal/batch-writer';
import type { ImportReport } from '../../common/types.ts';
import { IdClashes } from './id-clashes.ts';
import { Reporter } from './report.ts';
import type { Upload } from './upload.ts';

const ADVICE = 'Choose a ChatGPT, Claude or Verbatim export (zipped or not), a transcript, or Markdown notes.';

/** Stores all that can be read, and reports the rest. */
export async function importPath(scope: Scope, { path, timeZone }: Upload): Promise<ImportReport> {
  const reporter = new Reporter();
  let isRecognised = false;
  try {
    for await (const file of readPath(path, { timeZone, dateOrderName: '"verbatim import --date-order"' })) {
      reporter.file = file.name.slice(path.length + 1);
      const fileImport = new FileImport(scope, reporter, file);
      await fileImport.run();
      isRecognised ||= fileImport.isRecognised;
    }
  } catch (error) {
    if (!MemoryError.isInstance(error)) throw error;
    reporter.problem(`The import stopped early. ${error.message}`);
  }
  reporter.file = '';
  if (!isRecognised && reporter.report.problems.count === 0) reporter.problem(`The file holds no messages. ${ADVICE}`);
  return reporter.report;
}

class FileImport {
  isRecognised = false;
  /** Only some formats let a file choose its ids. In the others, a known id is the same message. */
  #choosesIds = false;
  readonly #scope: Scope;
  readonly #reporter: Reporter;
  readonly #file: FoundFile;
  readonly #clashes: IdClashes;
  readonly #messages = createBatchWriter<MessageInput>((batch) => this.#remember(batch), this.#refused.bind(this));
  readonly #records = withPruningLast(createBatchWriter((batch) => this.#restore(batch), this.#refused.bind(this)));

  constructor(scope: Scope, reporter: Reporter, file: FoundFile) {
    this.#scope = scope;
    this.#reporter = reporter;
    this.#file = file;
    this.#clashes = new IdClashes(scope);
  }

  async run(): Promise<void> {
    for await (const entry of this.#file.entries) await this.#take(entry);
    await this.#messages.flush();
    await this.#records.flush();
  }

  async #take(entry: Entry): Promise<void> {
    switch (entry.kind) {
      case 'format':
        this.isRecognised = true;
        this.#choosesIds = entry.format === 'plain';
        return;
      case 'message':
        return this.#messages.add(await this.#prepare(entry.message), entry.at);
      case 'record':
        return this.#records.add(await this.#clashes.avoidInRecord(entry.record), entry.at);
      case 'omitted':
        return this.#reporter.omitted(entry.counts);
      case 'warning':
        return this.#reporter.note(this.#reporter.placed(entry.text, entry.at));
      case 'problem':
        return this.#reporter.problem(entry.text, entry.at);
      case 'unknown':
        // An export's archive also holds files about the account.
        if (this.#file.isDiscovered && !entry.syntaxError) return;
        return this.#reporter.problem(`this is not a format that the demo reads. ${ADVICE}`, entry.syntaxError);
    }
  }

  async #prepare(message: MessageInput): Promise<MessageInput> {
    const content = redactSecrets(message.content);
    if (content !== message.content) this.#reporter.note('Keys and passwords were replaced with a placeholder.');
    if (content.includes('\ufffd')) this.#reporter.note('Some characters could not be read. Is the file in UTF-8?');
    return this.#choosesIds ? this.#clashes.avoid({ ...message, content }) : { ...message, content };
  }

  async #remember(batch: Placed<MessageInput>[]): Promise<void> {
    const messages = batch.map(({ value }) => value);
    const { stored, skipped, warnings } = await this.#scope.remember(messages, { gate: false, onConflict: 'skip' });
    this.#reporter.count({ stored: stored.length, skipped: skipped.length, forgotten: 0, verdicts: 0, warnings });
  }

  async #restore(batch: Placed<ExportRecord>[]): Promise<void> {
    this.#reporter.count(await this.#scope.import(batch.map(({ value }) => value)));
  }

  /** The memory names a place in the batch, such as `records[0].role`, of which only the field means anything here. */
  #refused({ at }: Placed<unknown>, { message }: MemoryError): void {
    this.#reporter.problem(message.replace(/^\w+\[\d+\]/, 'the record').replace('the record.', 'its '), at);
  }
}
