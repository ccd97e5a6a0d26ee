export function table(header: readonly string[], rows: readonly (readonly (string | number)[])[]): string {
  return [header, header.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |\n`).join('');
}

/** Three significant digits at most, which is all that a timing is good for. */
export function figure(value: number): string {
  return value >= 100 ? Math.round(value).toLocaleString('en') : value.toFixed(value >= 10 ? 1 : 2);
}

/** Our time over a peer's, so under 1 is faster. */
export function ratio(own: number, peer: number): string {
  const share = own / peer;
  return `${share < 0.1 ? share.toPrecision(2) : figure(share)}×`;
}

/** A share from 0 to 1, in percent. */
export function percent(share: number): string {
  return (100 * share).toFixed(1);
}
