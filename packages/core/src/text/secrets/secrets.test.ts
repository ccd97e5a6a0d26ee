import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { redactSecrets } from './secrets.ts';

// Put together here, so that no scanner takes this file for a leak.
const random = (length) => 'q7Zk2Lm9Xv4Tb8Rn1Wc5Yd3Hs6Jf0Gp'.repeat(5).slice(0, length);
const keyLine = (edge) => `-----${edge} OPENSSH PRIVATE ${'KEY'}-----`;

test.each([
  `sk-ant-api03-${random(90)}`,
  `sk-proj-${random(40)}_${random(20)}`,
  `sk-${random(48)}`,
  `ghp_${random(36)}`,
  `github_pat_${random(22)}_${random(59)}`,
  `glpat-${random(20)}`,
  `xoxb-1234567890-${random(24)}`,
  `AKIA${random(16).toUpperCase()}`,
  `AIza${random(35)}`,
  `sk_live_${random(24)}`,
  `npm_${random(36)}`,
  `hf_${random(34)}`,
  `eyJ${random(30)}.eyJ${random(60)}.${random(43)}`,
])('a token is known by its format: %s', (token) => {
  expect(redactSecrets(`Use ${token}, then retry.`)).toBe('Use [REDACTED], then retry.');
  expect(redactSecrets(`{"log":"line\\n${token}"}`)).toBe('{"log":"line\\n[REDACTED]"}');
  expect(redactSecrets(`密钥是${token}。`)).toBe('密钥是[REDACTED]。');
});

test.each([
  ['postgres://ada:§@db.example.com:5432/app', 'p@ss:w0rd'],
  ['redis://:§@localhost', 'letmein'],
  ['DB_PASSWORD=§\nDB_PORT=5432', 'letmein'],
  ['export AWS_SECRET_ACCESS_KEY=§', `${random(12)}/${random(27)}`],
  ['{"password": "§", "user": "ada"}', 'tiger lily'],
  ['{\\"apiKey\\":\\"§\\"}', random(32)],
  ["const clientSecret = '§';", random(24)],
  ['AWS_SESSION_TOKEN=§ aws s3 ls', random(150).repeat(6)],
  ['password: §', 'hunter2'],
  ['My wifi password is §.', 'Tr0ub4dor&3'],
  ['the password for the staging database is §', 'Tr0ub4dor9x'],
  ['Password for admin@example.com: §', 'Summer2026!'],
  ['I changed the root password to §, so try again.', 'n3wPass'],
  ['Log in as ada with password §.', 'hunter22'],
  ['§ is the wifi password.', 'Qx7mPl42zz'],
  ['The passphrase is §.', 'correct-horse-battery-staple'],
  ['**Password:** §', 'Qx7mPl42zz'],
  ['- **Password**: `§`', 'Qx7mPl42zz'],
  ['Your password is **§**.', 'Qx7mPl42zz'],
  ['| password | § |', 'Qx7mPl42zz'],
  ['Here is the API Key § for billing', random(24)],
  ['The token for the staging cluster is "§".', random(40)],
  ['Your new OTP is **§**.', '481902'],
  ['OTP: `§`', '481902'],
  ['the verification code from the mail, no wait: login code §', '481902'],
  ['§ is your Acme verification code.', '481 902'],
  ['First copy your one-time code: §', '4F2A-9C1B'],
  ['My PIN is §.', '4819'],
  ['pay with § please', '4111 1111 1111 1111'],
  ['use §', '5555555555554444'],
  ['the amex is §, exp 04/29', '3782 822463 10005'],
  ['my debit card for the joint account is §', '4000-1234-5678-9011'],
  ['CVV §', '737'],
  ['Rent goes to § on the 1st.', 'GB82 WEST 1234 5698 7654 32'],
  ['Überweise an §.', 'DE89370400440532013000'],
  ['sort code §', '20-45-77'],
  ['Account no. §', '55779911'],
  ['my SSN is §', '078-05-1120'],
  ['National Insurance number: §', 'QQ 12 34 56 C'],
  ['Passport number\n§', 'X1234567'],
  ['mi DNI es §', '12345678Z'],
  ['meu CPF é §', '123.456.789-09'],
  ['我的身份证号是§。', '11010519491231002X'],
  ['mon mot de passe pour la box est §', 'Soleil77x'],
  ['a senha do roteador é §.', 'casa2031azul'],
  ['Mein WLAN-Passwort: §', 'k3Vn82qLw!'],
  ['パスワードは§です', 'sakura8812'],
  ['取款密码是§', '830214'],
  ['пароль от почты §', 'Zima2026x'],
  ['Client secret\r\n§\r\nRegion\r\neu-west-1', random(40)],
  ['Admin password:\n\n  §', 'Qx7mPl42zz'],
  ['Clé API\n§', '0b1d6c1e-7a4d-4e8b-9c21-5d6e7f8a1234'],
  ['the API key is §', random(32)],
  ['https://example.com/v1?access_token=§&page=2', random(30)],
  ['Server=db;Password=§;Database=app', 'S3cret!'],
  ['curl -H "Authorization: Bearer §" https://example.com', random(30)],
  ['Authorization: Basic §', 'YWRhOmxldG1laW4='],
  ['curl -s -u ada:§ https://example.com', 'letmein'],
  ['mysql -u root -p§ app', 'letmein'],
  ['deploy --token § --force', random(20)],
  ['https://hooks.slack.com/services/§', `T0000/B0000/${random(24)}`],
])('a secret is known by its place: %s', (template, secret) => {
  const redacted = template.replace('§', '[REDACTED]');
  expect(redactSecrets(template.replace('§', secret))).toBe(redacted);
  expect(redactSecrets(redacted)).toBe(redacted);
});

test('a private key goes whole, also when escaped or cut short', () => {
  const lines = [keyLine('BEGIN'), random(70), random(70), 'Ab3=', keyLine('END')];
  expect(redactSecrets(`Key:\n${lines.join('\n')}\nIt fails.`)).toBe('Key:\n[REDACTED]\nIt fails.');
  expect(redactSecrets(JSON.stringify({ pem: lines.join('\r\n') }))).toBe('{"pem":"[REDACTED]"}');
  expect(redactSecrets(`${lines.slice(0, 3).join('\n')}\nWhy does it not load?`)).toBe(
    '[REDACTED]\nWhy does it not load?',
  );
});

test.each([
  'I forgot my password, and the token is expired.',
  'The password is wrong. The secret is patience!',
  'commit 9fceb02d0ae598e95dc970b74767f19372d61af8, id 123e4567-e89b-12d3-a456-426614174000',
  'const token = await getToken(user); const apiKey = process.env.OPENAI_API_KEY;',
  'interface Login { password: string; token?: Token }',
  'connect(user=user, password=password)',
  'password = hashPassword(input)',
  'if (password === other) return;',
  'max_tokens: 4096, MAX_TOKEN=100000000, token: nextPageToken',
  'API_KEY=$API_KEY PASSWORD=<your password> TOKEN=your-token-here',
  'postgres://ada:$PGPASSWORD@db/app and http://localhost:3000/@ada and git@example.com:ada/app.git',
  'pip install sk-learn; see task-runner-configuration-for-the-release',
  "fetch(url, { credentials: 'include' })",
  'PWD=/home/ada/app',
  'It took 1767225600000 ms, in span 4111111111111112 of trace 1234567890123456789.',
  'My credit card was charged $1,240.50 on 2026-03-02, and its limit is 150000.',
  'To renew my passport I call 0300 222 0000. The order number is 55779911.',
  'La contraseña debe tener 12 caracteres. 密码至少需要8位。',
  'Das Passwort wird mit SHA-256 gespeichert.',
  'API key\nsrc/config/keys.ts',
  'Reset your password\nSettings',
  'The password is SHA-256 hashed, and the old password was base64-encoded.',
  'The password for each user is Argon2id, and the password is null/empty at first.',
  'The password should be 12-16 characters, and the password is 16-character at most.',
  '**Password:** required. **Token:** see `docs/auth-v2.md`',
  'Move the password to 1Password. The password reset is in PR-1234.',
  'The OTP is 6 digits, and the OTP timeout is 30000 ms. Pin 2024 releases.',
  'The exit code is 1603, the locker code is 4417 and the zip code is 94110.',
  'Revoke token 123e4567-e89b-12d3-a456-426614174000.',
  '"password": "Must be at least eight characters"',
  `The file starts with ${keyLine('BEGIN')} and then has many lines.`,
])('leaves alone: %s', (text) => {
  expect(redactSecrets(text)).toBe(text);
});

test('redacting twice changes nothing more', async () => {
  const piece = fc.constantFrom(
    ...['password', 'TOKEN', 'secret', '=', ': ', ' is ', '"', "'", ' ', '\n', '://', 'ada', ':', '@', '&a=', '.'],
    ...[
      'Bearer ',
      '**',
      ' for ',
      'OTP',
      '481902',
      'hunter2',
      random(24),
      `ghp_${random(36)}`,
      keyLine('BEGIN'),
      keyLine('END'),
    ],
  );
  await fc.assert(
    fc.property(fc.array(piece, { maxLength: 14, size: 'max' }), (pieces) => {
      const once = redactSecrets(pieces.join(''));
      expect(redactSecrets(once)).toBe(once);
    }),
    { seed: 1, numRuns: 5000 },
  );
});

test.each([
  'a',
  'eyJ',
  'token=',
  'password ',
  'password for ',
  'otp 1',
  'senha ',
  'token\n',
  'ssn 1',
  '4111 ',
  '://a:',
  'sk-',
  ' ',
  `${keyLine('BEGIN')}\n`,
])('a long run of %j ends', (unit) => {
  const text = unit.repeat(200_000 / unit.length);
  expect(redactSecrets(text).length).toBeLessThanOrEqual(text.length);
});
