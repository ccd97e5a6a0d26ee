export function formatDate(time: number, timeZone?: string): string {
  return new Date(time).toLocaleDateString('en-GB', { day: 'numeric', month: 'short', year: 'numeric', timeZone });
}

export function formatNumber(value: number): string {
  return value.toLocaleString('en');
}

export function plural(count: number, one: string, many = `${one}s`): string {
  return `${formatNumber(count)} ${count === 1 ? one : many}`;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

const TITLE_LENGTH = 80;

/** A chat's, from its first message. */
export function titleOf(text: string): string {
  const characters = [
    ...text
      .trim()
      .slice(0, TITLE_LENGTH * 4)
      .replace(/\s+/g, ' '),
  ];
  return characters.slice(0, TITLE_LENGTH).join('') + (characters.length > TITLE_LENGTH ? '…' : '');
}
