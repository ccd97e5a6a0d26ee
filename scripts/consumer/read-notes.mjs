import { readPath } from '@verbatim-memory/import';

for await (const file of readPath('notes.md')) {
  for await (const entry of file.entries) console.log(entry);
}
