import type { TokenCounter } from '../text/tokenizer/tokens.ts';
import { collapses, type LineGroup, type LineGroups } from './line-groups.ts';
import type { Units } from './units.ts';

export const GAP = '…';
/** The mark and its line end. */
const GAP_TOKENS = 1;
const MAX_KEPT_SPACE = 8;

/** The units chosen so far, and their text. */
export class Selection {
  readonly #units: Units;
  readonly #groups: LineGroups;
  readonly #countTokens: TokenCounter;
  readonly #budget: number;
  /** Each with its cost, in the order chosen. */
  readonly #chosen = new Map<number, number>();
  readonly #shownOfGroup = new Map<LineGroup, number>();
  /** An estimate, since tokens can merge across a line end. */
  #spent = GAP_TOKENS;

  constructor(units: Units, groups: LineGroups, countTokens: TokenCounter, budget: number) {
    this.#units = units;
    this.#groups = groups;
    this.#countTokens = countTokens;
    this.#budget = budget;
  }

  get room(): number {
    return this.#budget - this.#spent;
  }

  has(unit: number): boolean {
    return this.#chosen.has(unit);
  }

  /** Whether a count on a chosen line already stands for this one. */
  covers(unit: number): boolean {
    const group = this.#groups.of(unit);
    return this.has(unit) || (this.#shownOfGroup.has(group) && collapses(group, this.#units));
  }

  /** The tokens that adding a unit would take, with its count and the gaps that it opens or closes. */
  costOf(unit: number): number {
    const group = this.#groups.of(unit);
    const isClosed = (side: number): boolean => side < 0 || side >= this.#units.count || this.has(side);
    const newGaps = 1 - Number(isClosed(unit - 1)) - Number(isClosed(unit + 1));
    const label = this.#shownOfGroup.has(group) ? '' : this.#countLabel(group, group.count);
    return this.#countTokens(`${this.#units.textOf(unit)}${label}\n`) + newGaps * GAP_TOKENS;
  }

  /** Adds a unit if it costs no more than `most`, and fits. */
  add(unit: number, most: number = this.room): boolean {
    if (this.has(unit)) return true;
    const group = this.#groups.of(unit);
    const cost = this.costOf(unit);
    if (cost > Math.min(most, this.room)) return false;
    this.#chosen.set(unit, cost);
    this.#shownOfGroup.set(group, (this.#shownOfGroup.get(group) ?? 0) + 1);
    this.#spent += cost;
    return true;
  }

  /** Counts the real text, and gives up the last choices until it is within the budget. */
  finish(): { text: string; tokens: number } {
    const choices = [...this.#chosen];
    for (;;) {
      const text = this.#render();
      const tokens = this.#countTokens(text);
      if (tokens <= this.#budget) return { text, tokens };
      for (let excess = tokens - this.#budget; excess > 0 && choices.length > 0; ) {
        const [unit, cost] = choices.pop() as [number, number];
        const group = this.#groups.of(unit);
        this.#chosen.delete(unit);
        this.#shownOfGroup.set(group, (this.#shownOfGroup.get(group) ?? 1) - 1);
        excess -= Math.max(1, cost);
      }
    }
  }

  #render(): string {
    const units = this.#units;
    const counted = new Set<LineGroup>();
    let text = '';
    let previous = -1;
    for (const unit of Uint32Array.from(this.#chosen.keys()).sort()) {
      text += this.#separator(previous, unit) + units.textOf(unit);
      const group = this.#groups.of(unit);
      // The first one shown stands for itself and for all that are left out.
      if (!counted.has(group)) text += this.#countLabel(group, group.count - (this.#shownOfGroup.get(group) ?? 1) + 1);
      counted.add(group);
      previous = unit;
    }
    if (previous < 0 || previous === units.count - 1) return text;
    return `${text}${units.startsLine(previous + 1) ? '\n' : ' '}${GAP}`;
  }

  #separator(previous: number, unit: number): string {
    const units = this.#units;
    if (unit === 0) return '';
    const edge = (at: number): string => (units.startsLine(at) ? '\n' : ' ');
    if (previous < 0) return GAP + edge(unit);
    if (unit > previous + 1) return edge(previous + 1) + GAP + edge(unit);
    const space = units.spaceBefore(unit);
    if (space.length <= MAX_KEPT_SPACE) return space;
    return units.startsParagraph(unit) ? '\n\n' : edge(unit);
  }

  #countLabel(group: LineGroup, count: number): string {
    return count > 1 && collapses(group, this.#units) ? ` [×${count}]` : '';
  }
}
