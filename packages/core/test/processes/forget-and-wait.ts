/** Forgets one message, says so, and never closes the memory. */
import { openMemory } from '../../src/index.ts';

const [database, id = ''] = process.argv.slice(2);
await openMemory({ database }).scope({ userId: 'ada' }).forget(id);
console.log('forgotten');
process.stdin.resume();
