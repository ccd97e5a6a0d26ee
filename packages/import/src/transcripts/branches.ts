import type { ReaderContext } from './reader.ts';

type Node = Record<string, unknown>;

/** The path from the root of a conversation's tree to one leaf, which leaves out edited and regenerated turns. */
export function branchTo(leaf: Node | undefined, parentOf: (node: Node) => Node | undefined): Node[] {
  const branch = new Set<Node>();
  for (let node = leaf; node !== undefined && !branch.has(node); node = parentOf(node)) branch.add(node);
  return [...branch].reverse();
}

/** The leaf that was written last, which is the one shown where an export names none. Of equals it is the later. */
export function newestLeaf(
  nodes: Node[],
  parentOf: (node: Node) => Node | undefined,
  timeOf: (node: Node) => number,
): Node | undefined {
  const parents = new Set(nodes.map(parentOf));
  const leaves = nodes.filter((node) => !parents.has(node)).map((node) => ({ node, time: timeOf(node) }));
  return leaves.sort((a, b) => a.time - b.time).at(-1)?.node;
}

/** A date that cannot be read counts as the oldest. It is reported when its message is read. */
export function timeOrZero(value: unknown, context: ReaderContext): number {
  try {
    return context.readTime(value) ?? 0;
  } catch {
    return 0;
  }
}
