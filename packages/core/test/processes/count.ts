/** Prints how many messages a scope has, or why it cannot. */
import { describeError } from '../../src/base/errors.ts';
import { openMemory } from '../../src/index.ts';

const memory = openMemory({ database: process.argv[2] });
console.log(await memory.scope({ userId: 'ada' }).count().then(String, describeError));
await memory.close();
