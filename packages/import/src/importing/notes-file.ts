import { statSync } from 'node:fs';
import { dirname, relative } from 'node:path';
import type { MessageInput, Metadata, Scope, StoredMessage } from '@verbatim-memory/core';
import { allMessages } from '../all-messages.ts';
import { digest } from '../digest.ts';
import { projectOf, rootOf } from '../project.ts';
import { realPath } from '../repository.ts';

const MARK_PREFIX = 'notesFile:';

/**
 * One import of a notes file. Each note carries a metadata key for every file that holds it, so that a later import
 * can tell which notes have left the file, and whether another file still has them.
 */
export class NotesFile {
  readonly #scope: Scope;
  readonly #mark: string;
  readonly #present = new Set<string>();

  private constructor(scope: Scope, mark: string) {
    this.#scope = scope;
    this.#mark = mark;
  }

  /** Without a key, a file is known by its place in its repository. Standard input and an archive's files have no place. */
  static at(scope: Scope, name: string, keyOf?: (file: string) => string): NotesFile | undefined {
    if (keyOf) return new NotesFile(scope, MARK_PREFIX + digest(12, keyOf(name)));
    if (!isRegularFile(name)) return undefined;
    const path = realPath(name);
    const folder = dirname(path);
    const place = relative(rootOf(folder), path).replaceAll('\\', '/');
    return new NotesFile(scope, MARK_PREFIX + digest(12, projectOf(folder), place));
  }

  /** Takes each note that the file holds now. */
  marked(note: MessageInput): MessageInput {
    if (note.id !== undefined) this.#present.add(note.id);
    return { ...note, metadata: { ...note.metadata, [this.#mark]: true } };
  }

  /** The stored notes that this file held, and that no file holds now. */
  async removedNotes(): Promise<StoredMessage[]> {
    return (await this.#markedNotes()).filter((note) => !this.#present.has(note.id) && !this.#isHeldElsewhere(note));
  }

  /** Marks the notes that were stored before this file held them, and unmarks those that only others hold now. */
  async updateMarks(): Promise<void> {
    const unmarked = new Set(this.#present);
    const edits = new Map<string, Metadata>();
    for (const note of await this.#markedNotes()) {
      const { [this.#mark]: _, ...others } = note.metadata ?? {};
      if (!unmarked.delete(note.id) && this.#isHeldElsewhere(note)) edits.set(note.id, others);
    }
    for (const id of unmarked) {
      const note = await this.#scope.get(id);
      if (note) edits.set(id, { ...note.metadata, [this.#mark]: true });
    }
    for (const [json, ids] of Map.groupBy(edits.keys(), (id) => JSON.stringify(edits.get(id)))) {
      await this.#scope.relabel(ids, { metadata: JSON.parse(json) });
    }
  }

  async #markedNotes(): Promise<StoredMessage[]> {
    const notes: StoredMessage[] = [];
    for await (const note of allMessages(this.#scope, { where: { metadata: { [this.#mark]: true } } }))
      notes.push(note);
    return notes;
  }

  #isHeldElsewhere({ metadata = {} }: StoredMessage): boolean {
    return Object.keys(metadata).some((key) => key.startsWith(MARK_PREFIX) && key !== this.#mark);
  }
}

function isRegularFile(name: string): boolean {
  try {
    return statSync(name).isFile();
  } catch {
    return false;
  }
}
