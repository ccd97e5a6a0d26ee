import { overlap, type Span } from '../../base/spans.ts';
import { sum } from '../../base/sums.ts';
import type { LeftOut, RecallResult } from '../../base/types/recall.ts';
import type { BlockBuilder } from '../../block/builder.ts';
import type { Admitted, Material } from '../../block/door.ts';
import { type Describe, dayFormatter, nothingRecalled } from '../../block/present.ts';
import { dateOf, doubtfulLeftOutLine, notWholeLine } from '../../block/render.ts';
import { topicalTerms } from '../../block/topical-terms.ts';
import type { KnownStatement } from '../../changes/records.ts';
import { cursorAt } from '../../store/rows.ts';
import { loadTokenCounter } from '../../text/tokenizer/tokens.ts';
import { type Cut, questionOf, spansOf } from './cuts.ts';
import { type Member, SURE_MEMBER, type Whole } from './members.ts';

/** When room is short, doubtful members go first. They are counted once this many pieces are expected among them. */
const WORTH_COUNTING = 0.25;

/** The share of a task's words that must come again. */
const SAID_AGAIN = 0.5;

/** In tokens. */
const SHORTEST_LINE = 5;

export interface Packing {
  whole: Whole;
  material: Material;
  /** By id, the parts of messages that the prompt shows already. An amount that is shown twice is added twice. */
  shown: ReadonlyMap<string, readonly Span[]>;
  budget: number;
  timeZone: string;
  /** A block with nothing in it but what comes before the members. */
  startBlock(budget: number): BlockBuilder;
}

function addMember(block: BlockBuilder, member: Member, cut: Cut, { material, shown }: Packing): void {
  const { seq } = member.candidate.outline;
  const message = material.messages.get(seq);
  if (!message) return;
  const seen = shown.get(message.row.id) ?? [];
  const unseen = spansOf(member, message, cut).filter((span) => !seen.some((each) => overlap(each, span)));
  const isShown = unseen.map((span) => block.addSpan(seq, span)).includes(true);
  const question = isShown && questionOf(member);
  if (question) block.addSpan(question.seq, question);
}

function blockOf(members: readonly Member[], cut: Cut, budget: number, packing: Packing): BlockBuilder {
  const block = packing.startBlock(budget);
  for (const member of members) if (!block.wasTooSmall) addMember(block, member, cut, packing);
  return block;
}

/** Adds the likeliest members to a block that holds the best matches, as far as it has room. */
export function packAfter(block: BlockBuilder, packing: Packing): BlockBuilder {
  for (const member of packing.whole.members.toSorted((a, b) => b.chance - a.chance))
    addMember(block, member, 'message', packing);
  return block;
}

/** A total that lacks a private amount must not pass for whole. */
export function secretsAmong({ members, isSure }: Whole, { messages }: Material): number {
  return (isSure ? members : []).filter(({ candidate, chance }) => {
    const message = chance >= SURE_MEMBER ? messages.get(candidate.outline.seq) : undefined;
    return message?.statements.some(
      (each) => each.isPrivate && each.status !== 'withdrawn' && message.withheld.includes(each),
    );
  }).length;
}

/** A block with all the members in whole sentences, to which more may be added. `undefined` if that cannot be. */
export function packAtEase(packing: Packing): BlockBuilder | undefined {
  if (packing.whole.unread.length > 0) return undefined;
  for (const cut of ['message', 'sentences'] as const) {
    const block = blockOf(packing.whole.members, cut, packing.budget, packing);
    if (!block.wasTooSmall) return block;
  }
  return undefined;
}

const statementsIn = ({ candidate }: Member, { messages }: Material): readonly KnownStatement[] =>
  messages.get(candidate.outline.seq)?.statements ?? [];

/** No news outdates what was spent or walked. Only a correction in the same chat does. */
export function forWhole({ members, isSure }: Whole, material: Material): Material {
  const amounts = new Set(
    members.flatMap(({ sort, candidate }) => (isSure && sort === 'amounts' ? candidate.outline.seq : [])),
  );
  const chatOf = (seq: number): string | undefined => material.messages.get(seq)?.row.sessionId;
  const sequels = material.sequels.filter(
    ({ earlierSeq, laterSeq }) => !amounts.has(earlierSeq) || chatOf(earlierSeq) === chatOf(laterSeq),
  );
  return { ...material, sequels };
}

/** A chore that was done and has come round again is only shown as open, since a mark on the same words would mislead. */
export function withoutRenewed(whole: Whole, material: Material): Whole {
  const open = whole.members.flatMap((member) => {
    const { row } = material.messages.get(member.candidate.outline.seq) ?? {};
    const holding = statementsIn(member, material).filter(({ status, tellsEnd }) => status === 'holds' && !tellsEnd);
    return row ? holding.map((statement) => ({ row, statement })) : [];
  });
  const isRenewed = ({ row }: Admitted, ended: KnownStatement): boolean => {
    const terms = [...topicalTerms(row, ended)];
    return open.some(
      (later) =>
        later.row.createdAt > (ended.until ?? Infinity) &&
        terms.filter((term) => topicalTerms(later.row, later.statement).has(term)).length > SAID_AGAIN * terms.length,
    );
  };
  const members = whole.members.filter(({ candidate }) => {
    const message = material.messages.get(candidate.outline.seq);
    return !message?.statements.some(
      (each) => each.kind === 'task' && each.status === 'ended' && isRenewed(message, each),
    );
  });
  return { ...whole, members };
}

/** Without what has ended, or the words that ended it, unless those may also end something that stays. */
function withoutEnded(members: readonly Member[], material: Material): Member[] {
  const statementsOf = (member: Member): readonly KnownStatement[] => statementsIn(member, material);
  const isOver = (member: Member): boolean => {
    const statements = statementsOf(member);
    return statements.length > 0 && statements.every(({ status }) => status === 'ended');
  };
  const { ended = [], others = [] } = Object.groupBy(members, (member) => (isOver(member) ? 'ended' : 'others'));
  const ends = new Set(ended.flatMap(statementsOf).map(({ until }) => until));
  const isOnlyEnding = (member: Member): boolean =>
    ends.has(member.candidate.outline.createdAt) && statementsOf(member).every(({ tellsEnd }) => tellsEnd);
  const staying = new Set(others.filter((member) => !isOnlyEnding(member)).map(({ candidate }) => candidate));
  return others.filter(({ candidate, mayEnd }) => staying.has(candidate) || mayEnd.some((each) => staying.has(each)));
}

/**
 * Cuts the members to their clauses. If that is not enough it leaves out what has ended, then what is doubtful, and then
 * the oldest, which it counts. The tokens of clauses are not stored, so this loads the tokenizer.
 */
export async function packTightly(packing: Packing, describe: Describe): Promise<RecallResult> {
  const { whole, material, budget } = packing;
  const count = await loadTokenCounter();
  function render(members: readonly Member[], from: number, doubtful = 0): RecallResult {
    const block = blockOf(members.slice(from), 'clauses', Infinity, packing);
    const leftOut = leftOutOf(members.slice(0, from), members[from], whole.unread);
    if (leftOut) block.close(lineFor(leftOut, packing.timeZone));
    else if (doubtful > 0) block.close(doubtfulLeftOutLine(doubtful));
    const result = block.finish(describe);
    return { ...result, tokens: count(result.text), ...(leftOut && { leftOut }) };
  }

  const isFitting = (members: readonly Member[], from = 0, doubtful = 0): RecallResult | undefined => {
    const shown = members.length - from;
    const result = shown > 0 && shown * SHORTEST_LINE <= budget ? render(members, from, doubtful) : undefined;
    return result && result.tokens <= budget ? result : undefined;
  };
  const current = withoutEnded(whole.members, material);
  const doubtful = current.filter(({ chance }) => chance < SURE_MEMBER).sort((a, b) => a.chance - b.chance);
  const withoutDoubtful = (count: number): RecallResult | undefined => {
    const gone = new Set(doubtful.slice(0, count));
    const counted = sum([...gone].map(({ chance }) => chance)) >= WORTH_COUNTING ? count : 0;
    return isFitting(
      current.filter((member) => !gone.has(member)),
      0,
      counted,
    );
  };
  const sure = current.length > doubtful.length ? current.filter(({ chance }) => chance >= SURE_MEMBER) : current;
  return (
    (current.length < whole.members.length ? isFitting(whole.members) : undefined) ??
    withFewestGone(Math.min(doubtful.length, current.length - 1), withoutDoubtful) ??
    withFewestGone(sure.length - 1, (count) => isFitting(sure, count)) ??
    nothingRecalled()
  );
}

/** The block that fits with the fewest left out, of `most` at most. */
function withFewestGone(most: number, attempt: (gone: number) => RecallResult | undefined): RecallResult | undefined {
  let fitting: RecallResult | undefined;
  for (let low = 0, high = most; low <= high; ) {
    const gone = (low + high) >> 1;
    const result = attempt(gone);
    if (result) [fitting, high] = [result, gone - 1];
    else low = gone + 1;
  }
  return fitting;
}

function leftOutOf(
  members: readonly Member[],
  firstShown: Member | undefined,
  unread: readonly number[],
): LeftOut | undefined {
  const times = [...members.map(({ candidate }) => candidate.outline.createdAt), ...unread].sort((a, b) => a - b);
  if (!firstShown || times.length === 0) return undefined;
  return {
    count: times.length,
    isExact: unread.length === 0,
    from: new Date(times[0] as number),
    to: new Date(times.at(-1) as number),
    cursor: cursorAt(firstShown.candidate.outline),
  };
}

function lineFor({ count, isExact, from, to }: LeftOut, timeZone: string): string {
  const [first = '', last = ''] = [from, to].map((date) => dateOf(dayFormatter(timeZone)(date.getTime())));
  return notWholeLine(count, isExact, first, last);
}
