import { Hash } from 'node:crypto';
import { Session } from 'node:inspector/promises';
import { walkMatch } from './walk-match.ts';

const session = new Session();
session.connect();
await session.post('Profiler.enable');
await session.post('Profiler.startPreciseCoverage', { callCount: true, detailed: true });

const sizeOf = (value) => value?.length ?? 0;
const searched = (within, [, from = 0], found) => (found === -1 ? within.length : found) - from;

/** What V8 does natively, and so does not count: each with the items or characters that a call goes through. */
const NATIVE_COSTS = [
  [String.prototype, 'indexOf', searched],
  [Array.prototype, 'indexOf', searched],
  [Array.prototype, 'includes', sizeOf],
  [JSON, 'parse', (_, [text]) => sizeOf(text)],
  [JSON, 'stringify', (_, __, text) => sizeOf(text)],
  [Buffer, 'concat', (_, __, whole) => sizeOf(whole)],
  [Hash.prototype, 'update', (_, [data]) => sizeOf(data)],
];

/**
 * The work of a task, which is the same on a busy machine as on an idle one: the blocks of JavaScript that it runs,
 * in libraries too, the steps of its regular expressions, and what it searches, parses and hashes.
 */
export async function countWork(task: () => Promise<unknown>): Promise<number> {
  let work = 0;
  const matches = [];
  const noteMatch = (pattern, [text], _, from) => {
    matches.push([pattern, String(text), from]);
    return 0;
  };
  await session.post('Profiler.takePreciseCoverage');
  const restorers = [...NATIVE_COSTS, [RegExp.prototype, 'exec', noteMatch]].map(([owner, name, costOf]) => {
    const native = owner[name];
    owner[name] = function (...args) {
      const from = this?.lastIndex;
      const result = native.apply(this, args);
      work += costOf(this, args, result, from);
      return result;
    };
    return () => Object.assign(owner, { [name]: native });
  });
  try {
    await task();
  } finally {
    for (const restore of restorers) restore();
  }
  const { result } = await session.post('Profiler.takePreciseCoverage');
  const scripts = result.filter(({ url }) => !/^node:|vitest|count-work/.test(url));
  for (const { functions } of scripts)
    for (const { ranges } of functions) for (const { count } of ranges) work += count;
  for (const [pattern, text, from] of matches) work += walkMatch(pattern, text, from);
  return work;
}
