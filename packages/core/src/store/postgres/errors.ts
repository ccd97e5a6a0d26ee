import { describeError, MemoryError, type MemoryErrorCode } from '../../base/errors.ts';

const PRIVATE_AUTHORITY =
  "The server's certificate is verified even with sslmode=require, unlike in psql. Download your provider's CA " +
  'certificate and add sslrootcert=/path/to/ca.pem to the URL, or sslrootcert=system if this machine trusts it.';
export const ROW_SECURITY: string =
  "Row-level security hides memory's rows from this role. Disable it on memory's tables, " +
  'or give the role a policy that allows every row.';

/** By SQLSTATE or Node's error code, which is followed by a space and the message. */
const DIAGNOSES: readonly [RegExp, MemoryErrorCode, string][] = [
  [/^53100/, 'STORE_FULL', "Free some of the server's disk space and try again."],
  [/^25006/, 'STORE_READ_ONLY', 'Connect to the primary server, or make the database writable.'],
  [/^42501 .*row-level security/, 'STORE_READ_ONLY', ROW_SECURITY],
  [/^42501/, 'STORE_READ_ONLY', 'Give this role a schema that it owns, or the right to create one.'],
  [/^(XX00[12]|58P01)/, 'STORE_CORRUPT', 'Restore the database from a backup.'],
  [/^28/, 'STORE_UNAVAILABLE', 'Check the user name and the password.'],
  [/^3D000/, 'STORE_UNAVAILABLE', 'Create the database, or correct its name.'],
  [/^42P01/, 'STORE_UNAVAILABLE', 'Check that the schema is whole and that this role may use it.'],
  [/^53300/, 'STORE_UNAVAILABLE', 'Lower maxConnections, or connect through a pooler.'],
  [/^(57014|55P03)/, 'STORE_UNAVAILABLE', 'The server is busy or a lock is held; try again, or raise timeout.'],
  [/^(\w*SELF_SIGNED_CERT|UNABLE_TO_(VERIFY_LEAF|GET_ISSUER))/, 'STORE_UNAVAILABLE', PRIVATE_AUTHORITY],
  [/^ERR_TLS_CERT_ALTNAME/, 'STORE_UNAVAILABLE', "Connect by the host name that is on the server's certificate."],
  [/^CERT_HAS_EXPIRED/, 'STORE_UNAVAILABLE', "Renew the server's certificate, or correct this machine's clock."],
  [/^(ENOENT|EACCES) .*, open /, 'STORE_UNAVAILABLE', 'Check the files named by sslrootcert, sslcert and sslkey.'],
  [/ does not support SSL/, 'STORE_UNAVAILABLE', 'Turn TLS on at the server, or take sslmode out of the URL.'],
];

export function codeOf(error: unknown): string | undefined {
  const code = (error as { code?: unknown } | null)?.code;
  return typeof code === 'string' ? code : undefined;
}

/** True for a broken socket, and for the errors with which a server or a pooler ends a session. */
export function endsConnection(error: unknown): boolean {
  const fromServer = typeof error === 'object' && error !== null && 'severity' in error;
  return !fromServer || /^(08|57P|25P03)/.test(codeOf(error) ?? '');
}

/** The cause is a copy, because the driver's own errors can hold the URL, the client or a row's text. */
export function toMemoryError(error: unknown, secrets: readonly string[]): MemoryError {
  if (MemoryError.isInstance(error)) return error;
  const reasons = error instanceof AggregateError ? error.errors : [error];
  const reason = secrets.reduce(
    (text, secret) => text.replaceAll(secret, '***'),
    reasons.map(describeError).join('; '),
  );
  const cause = Object.assign(new Error(reason), { code: codeOf(error) });
  const [, code = 'STORE_UNAVAILABLE', remedy = 'Check the URL, and that the server is up and can be reached.'] =
    DIAGNOSES.find(([pattern]) => pattern.test(`${cause.code} ${reason}`)) ?? [];
  return new MemoryError(code, `Cannot use Postgres: ${reason}. ${remedy}`, { cause });
}

export function poolExhausted(size: number, isOurs: boolean): MemoryError {
  const remedy = isOurs
    ? 'Raise maxConnections, or timeout.'
    : "Raise the pool's max, or look for a client that your code does not release.";
  const message = `Cannot use Postgres: all ${size} connections of the pool stayed in use. ${remedy}`;
  return new MemoryError('STORE_UNAVAILABLE', message);
}

export function unknownCommit({ cause }: MemoryError): MemoryError {
  return new MemoryError(
    'STORE_UNAVAILABLE',
    `Postgres did not confirm the commit: ${describeError(cause)}. ` +
      'The write was kept whole or not at all; messages with ids are safe to send again.',
    { cause },
  );
}
