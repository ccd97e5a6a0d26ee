/** `password=` in a URL's query, in libpq's `host=… password=…` and in `Server=…;Pwd=…`. Also `sslpassword=`. */
const PASSWORD_KEY = String.raw`\w{0,20}(?:password|passwd|pwd)[ \t]*=[ \t]*`;
const QUOTED = String.raw`'(?:\\.|''|[^'\\])*'|"(?:\\.|""|[^"\\])*"|\{(?:\}\}|[^}])*\}`;

/** Each captures what leads up to a password. Where its end is in doubt, more is hidden rather than less. */
const PASSWORDS = [
  new RegExp(String.raw`([?&]${PASSWORD_KEY})[^&\n]+`, 'gi'),
  new RegExp(String.raw`(;[ \t]*${PASSWORD_KEY})(?:${QUOTED}|[^;\n]+)`, 'gi'),
  // An unquoted value runs to the next setting, since people do leave spaces in one.
  new RegExp(String.raw`((?<![\w?&;]|;[ \t])${PASSWORD_KEY})(?:${QUOTED}|.+?(?=[ \t]+\w+[ \t]*=|$))`, 'gim'),
  // Up to the last @, since a password's own @ / ? # are often left unescaped.
  /(:\/\/[^:/\n]*:|\bpostgres(?:ql)?:\/?[^:/\s]+:).+(?=@)/gi,
];

/** `ada:secret@db/memory`. One letter before the colon is a Windows drive. */
const CREDENTIALS_WITHOUT_SCHEME = /^([^\s:/\\]{2,}:)[^/\s].*(?=@)/;

const EXPLICIT_PATH = /^(?:[/\\]|(?:\.\.?|~|[a-z]:)[/\\])/i;
const OTHER_CONNECTIONS = [
  /[a-z\d]:\/\//i,
  /^\s*["']?(?:file:|postgres(?:ql)?:|(?:host|dbname|user|password)=)/i,
  /^\s*["']?[a-z][\w ]*=[^=/\\]*[\s;][a-z][\w ]*=/i,
];

/** A URL or a connection string, or a message that quotes one, with `***` for each password. */
export function withoutPasswords(text: string): string {
  const patterns = [...PASSWORDS, CREDENTIALS_WITHOUT_SCHEME];
  return patterns.reduce((shown, pattern) => shown.replace(pattern, '$1***'), text);
}

/**
 * Whether this is a URL or a connection string of any kind, well formed or not. Taken for a path,
 * one would quietly become a file named after its password. `./` ahead of any name makes it a path.
 */
export function isConnectionString(database: string): boolean {
  if (EXPLICIT_PATH.test(database)) return false;
  const hasPassword = withoutPasswords(database) !== database;
  return hasPassword || OTHER_CONNECTIONS.some((pattern) => pattern.test(database));
}
