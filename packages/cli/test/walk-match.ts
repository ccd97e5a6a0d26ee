import { parseRegExpLiteral } from '@eslint-community/regexpp';

const matchers = new Map();
let text = '';
let steps = 0;

/** How many steps a backtracking engine, such as V8's, takes over one `exec`. V8 itself does not say. */
export function walkMatch(pattern: RegExp, subject: string, lastIndex: number): number {
  const key = String(pattern);
  if (!matchers.has(key))
    matchers.set(key, compile(parseRegExpLiteral(key).pattern, pattern.flags.replace(/[gy]/g, '')));
  const match = matchers.get(key);
  [text, steps] = [subject, 0];
  const first = pattern.global || pattern.sticky ? lastIndex : 0;
  for (let at = first; at <= (pattern.sticky ? first : text.length); at++) if (match(at, () => true)) break;
  return steps;
}

/** Gives a function that matches at a place, and then asks `next` to match the rest. */
function compile(node, flags) {
  if (node.type === 'Quantifier') return compileLoop(node, flags);
  if (node.type === 'Backreference') return (at, next) => next(at);
  if (!node.alternatives || node.kind === 'lookbehind') {
    const step = compileStep(node, flags);
    return (at, next) => {
      const end = step(at);
      return end !== -1 && next(end);
    };
  }
  const alternatives = node.alternatives.map(({ elements }) =>
    elements
      .map((element) => compile(element, flags))
      .reduceRight(
        (rest, first) => (at, next) => first(at, (end) => rest(end, next)),
        (at, next) => next(at),
      ),
  );
  const any = (at, next) => alternatives.some((match) => match(at, next));
  return node.kind === 'lookahead' ? (at, next) => any(at, () => true) !== node.negate && next(at) : any;
}

/** One character or assertion, which V8 is asked about. Gives where it ends, or -1. */
function compileStep({ raw }, flags) {
  const atom = new RegExp(raw, `${flags}y`);
  return (at) => {
    steps += 1;
    atom.lastIndex = at;
    return atom.test(text) ? atom.lastIndex : -1;
  };
}

function compileLoop({ element, min, max, greedy }, flags) {
  if (element.alternatives) {
    const once = compile(element, flags);
    const from = (count, at, next) => {
      const more = () => count < max && once(at, (end) => end > at && from(count + 1, end, next));
      const enough = () => count >= min && next(at);
      return greedy ? more() || enough() : enough() || more();
    };
    return (at, next) => from(0, at, next);
  }
  // A long run of one character would overflow the stack, so it is walked in a loop.
  const step = compileStep(element, flags);
  return (at, next) => {
    const ends = [];
    for (let end = at; end !== -1 && ends.length <= max; end = step(end)) {
      if (!greedy && ends.length >= min && next(end)) return true;
      ends.push(end);
    }
    return greedy && ends.slice(min).findLast(next) !== undefined;
  };
}
