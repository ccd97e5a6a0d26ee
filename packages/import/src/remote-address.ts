import { homedir } from 'node:os';
import { join } from 'node:path';
import { type Repository, textOf } from './repository.ts';

/** The address once git has expanded a short form that `url.<base>.insteadOf` defines. */
export function withoutShortForm(remote: string, { gitFolder }: Repository): string {
  // One that stands for a whole address only sends its traffic elsewhere, as to a mirror.
  if (/^[a-z][\w+.-]*:\/\/|^[^/:]*@/i.test(remote)) return remote;
  const files = [join(homedir(), '.gitconfig'), join(homedir(), '.config', 'git', 'config'), join(gitFolder, 'config')];
  let best = { short: '', base: '' };
  let base: string | undefined;
  for (const line of files.flatMap((file) => textOf(file).split('\n'))) {
    if (/^\s*\[/.test(line)) base = /^\s*\[url "(.*)"\]/i.exec(line)?.[1];
    const short = /^\s*insteadOf\s*=\s*"?([^"\s]+)/i.exec(line)?.[1] ?? '';
    if (base !== undefined && remote.startsWith(short) && short.length > best.short.length) best = { short, base };
  }
  return best.base + remote.slice(best.short.length);
}

/** The server that an alias in the SSH settings stands for. Some servers answer on port 443 under a second name. */
export function realHost(host: string): string {
  let aliases: string[] = [];
  let real: string | undefined;
  for (const line of textOf(join(homedir(), '.ssh', 'config'))
    .toLowerCase()
    .split('\n')) {
    const [keyword, ...values] = line.trim().split(/[\s=]+/);
    if (keyword === 'host' || keyword === 'match') aliases = keyword === 'host' ? values : [];
    if (keyword === 'hostname' && aliases.includes(host)) real ??= values[0]?.replace('%h', host);
  }
  return (real ?? host).replace(/^(?:alt)?ssh\.(?=.+\.)/, '');
}
