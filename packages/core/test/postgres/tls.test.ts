import { execFileSync } from 'node:child_process';
import { chmodSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { openMemory } from '../../src/index.ts';
import { startChild } from '../processes/children.ts';
import { serverFolder, unprivilegedUser } from '../servers/programs.ts';
import { closeAfterTest, rejectionOf, usePostgres } from '../stores.ts';

const folder = serverFolder('verbatim-tls-');
const [authority, certificate, key] = ['ca.pem', 'server.pem', 'server.key'].map((name) => join(folder, name));
afterAll(() => rmSync(folder, { recursive: true }));

function issue(flags) {
  const common = 'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2';
  execFileSync('openssl', `${common} ${flags}`.split(' '), { ...unprivilegedUser(), cwd: folder, stdio: 'ignore' });
}
issue('-subj /CN=authority -keyout ca.key -out ca.pem');
issue(
  '-subj /CN=localhost -keyout server.key -out server.pem -CA ca.pem -CAkey ca.key ' +
    '-addext subjectAltName=DNS:localhost -addext basicConstraints=CA:FALSE',
);
chmodSync(key, 0o600);

const postgres = usePostgres('TLS to Postgres', { ssl: 'on', ssl_cert_file: certificate, ssl_key_file: key });
const urlWith = (query) => `${postgres.server.url.replace('127.0.0.1', 'localhost')}?${query}`;
const count = (query) =>
  closeAfterTest(openMemory({ database: urlWith(query) }))
    .scope({ userId: 'ada' })
    .count();

describe.runIf(postgres.found)('a server with a private authority', () => {
  test.each(['sslmode=require', 'sslrootcert=system'])('is refused under %s, with what to add', async (query) => {
    expect((await rejectionOf(count(query))).message).toMatch(/add sslrootcert=\/path\/to\/ca.pem/);
  });

  test('is trusted once its authority is named', async () => {
    expect(await count(`sslmode=require&sslrootcert=${authority}`)).toBe(0);
  });

  test("is trusted under sslrootcert=system once the machine's store holds its authority", async () => {
    const wrapper = ['env', `SSL_CERT_FILE=${authority}`];
    const child = startChild('./count.ts', [urlWith('sslmode=require&sslrootcert=system')], wrapper);
    expect(await child.ended).toEqual({ status: 0, stderr: '' });
    expect(child.lines).toEqual(['0']);
  });

  test("is not verified where psql's meaning is asked for", async () => {
    expect(await count('sslmode=require&uselibpqcompat=true')).toBe(0);
  });

  test('a missing certificate file is named', async () => {
    const { message } = await rejectionOf(count(`sslrootcert=${folder}/none.pem`));
    expect(message).toMatch(/none\.pem.*files named by sslrootcert/);
  });
});
