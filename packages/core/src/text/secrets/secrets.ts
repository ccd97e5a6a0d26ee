import { privateNumbersIn } from './numbers.ts';
import { looksChosen, MAY_NAME_SECRET, secretsInProse } from './secrets-in-prose.ts';

const REDACTED = '[REDACTED]';

/** Formats that their issuers made recognisable. Each is a secret wherever it stands. */
const TOKEN_FORMATS = [
  /sk-(?:ant-|proj-|svcacct-|admin-|or-v1-)[\w-]{20,}/,
  /sk-(?=[a-z]{0,64}[\dA-Z])[A-Za-z\d]{20,}[\w-]*/,
  /(?:[sr]k_(?:live|test)|whsec|gsk|pplx|xai|hf|r8|npm|sbp|dop_v1|shp(?:at|ss|ca|pa)|lin_api|ntn|gh[pousr])[_-][A-Za-z\d]{20,}/,
  /(?:github_pat_|glpat-|glrt-|pypi-AgE|sb_secret_|GOCSPX-|dckr_pat_|tskey-[a-z]{3,8}-|sntry[su]_|hv[sb]\.|lsv2_(?:pt|sk)_)[\w-]{20,}/,
  /(?:xox[abeprs]|xapp)-\d[A-Za-z\d-]{10,}/,
  /(?:AKIA|ASIA)[A-Z\d]{16}\b/,
  /AIza[\w-]{35,}/,
  /ya29\.[\w-]{20,}(?:\.[\w-]+)?/,
  /SG\.[\w-]{16,}\.[\w-]{16,}/,
  /AGE-SECRET-KEY-1[A-Z\d]{50,}/,
  /\d{8,10}:AA[\w-]{33}/,
  /eyJ[\w-]{8,}\.[\w-]{2,}\.[\w-]*(?:\.[\w-]+\.[\w-]+)?/,
];

/** In JSON and in logs a key follows an escaped line end, whose `n` would otherwise look like part of a word. */
const TOKEN_START = String.raw`(?<=^|[^\w-]|\\[nrt])`;
const TOKEN = new RegExp(`${TOKEN_START}(?:${TOKEN_FORMATS.map(({ source }) => source).join('|')})`, 'g');

const KEY_BEGIN = /-----BEGIN [A-Z\d ]{0,32}PRIVATE KEY(?: BLOCK)?-----/g;
/** One step through a key's body: a gap, a header line or a stretch of base64. */
const KEY_PART =
  /[\s"',+>]+|\\[nr]|(?:Proc-Type|DEK-Info|Version|Comment): [^\n\\]{0,200}|([A-Za-z\d+/=]+)|(-----END [A-Z\d ]{0,48}-----)/y;

/** In each of these, group 1 stays and group 2 is the secret. */
const URL_PASSWORD = /(:\/\/[^\s:/@"'<>]{0,256}:)(?!\d{1,5}[/?#])([^\s/"'<>]{1,256})(?=@[\w[])/g;
const WEBHOOK = /(hooks\.slack\.com\/services\/|discord(?:app)?\.com\/api\/webhooks\/)([\w/-]{20,})/g;
const AUTHORIZATION = /(\bauthorization\\?["']?[:=] ?\\?["']?(?:basic|bearer|token) )([\w.~+/=-]{8,})/gi;
const BEARER = /(\bBearer )((?=[\w.~+/-]{0,64}\d)[\w~+/-][\w.~+/-]{18,}[\w~+/-]=*)/g;
const COMMAND_PASSWORD =
  /(\bcurl\b[^\n]{0,200}? (?:-u|--user) ["']?[^\s:]{1,64}:|\bmysql(?:dump)?\b[^\n]{0,200}? -p["']?|\bsshpass -p ?["']?)([^\s"']{3,})/g;

const SECRET_NAME =
  'pass(?:word|wd|phrase)|(?<![a-z])pwd|_pass|secret(?:[_-]?key(?:_base)?)?|token|(?:api|access|private|account|auth|signing|encryption|license|master|service[_-]role)[ _-]?key|(?<![a-z])sig(?:nature)?|credentials?';
/** A bare value is judged by its start, which keeps `token=token=token=…` cheap. */
const JUDGED_LENGTH = 128;
const REST_OF_VALUE = /[\w.~+/=%-]*/y;
const VALUE = String.raw`\\?"[^"\n]{1,512}"|'[^'\n]{1,512}'|\x60[^\x60\n]{1,512}\x60|[^\s"'\x60]{1,${JUDGED_LENGTH}}`;
const ASSIGNMENT = new RegExp(
  String.raw`(${SECRET_NAME})(\\?["']?[ \t]{0,16}(?::=|=>|[:=](?![=:]))[ \t]{0,16}| (?:is|was):? |(?<=--[\w-]{1,40}) )(?=(${VALUE}))`,
  'gi',
);

/** Stands for a secret without being one: `$TOKEN`, `<your key>`, `{{ password }}`, `****`, or what we put there. */
const PLACEHOLDER = /^(?:\$[{(A-Za-z_]|[<{]|%[\w(]+[%)]|%s$|\[REDACTED|[*x.•…]+$|your[ _-])|\.\.\.$|…$/i;
const EXPRESSION =
  /^[!(]*[A-Za-z_$][\w$]*(?:(?:\??\.|::|->)[A-Za-z_$][\w$]*)*[([<]|^[A-Za-z_$]+(?:\??\.[A-Za-z_$][\w$]*)+!?$|^[[(/~-]|^\.\.?\//;

const NOT_A_VALUE =
  /^(?:true|false|null|nil|none|undefined|required|optional|string|str|password|secret|token|include|omit|same-origin)$/i;

/**
 * Replaces API keys, tokens, private keys, passwords, login codes, and card, bank and identity numbers with
 * `[REDACTED]`. It knows them by their format, or by the name that code or a sentence gives them, so one with neither
 * stays. Hashes, ids and text that only mentions a secret are left alone.
 *
 * @example
 * redactSecrets('postgres://app:hunter2secret@db/shop'); // postgres://app:[REDACTED]@db/shop
 */
export function redactSecrets(text: string): string {
  let redacted = redactPrivateKeys(text).replace(TOKEN, REDACTED);
  for (const pattern of [URL_PASSWORD, WEBHOOK, AUTHORIZATION, BEARER, COMMAND_PASSWORD]) {
    redacted = redacted.replace(pattern, (all, kept: string, secret: string) =>
      PLACEHOLDER.test(secret) ? all : kept + REDACTED,
    );
  }
  return redactProse(redactAssignments(redacted));
}

/** A quick look: a secret has a name, or is a number, or a long run of characters. */
export function mayHoldSecret(text: string): boolean {
  return /\d[ .-]?\d[ .-]?\d|\S{16}/.test(text) || MAY_NAME_SECRET.test(text);
}

function redactProse(text: string): string {
  const named = MAY_NAME_SECRET.test(text) ? secretsInProse(text, { isGenerated: looksRandom, standsForValue }) : [];
  let redacted = '';
  let copied = 0;
  for (const { start, end } of [...named, ...privateNumbersIn(text)].sort((a, b) => a.start - b.start)) {
    if (start >= copied) redacted += text.slice(copied, start) + REDACTED;
    copied = Math.max(copied, end);
  }
  return redacted + text.slice(copied);
}

function standsForValue(value: string): boolean {
  const isExpression = EXPRESSION.test(value) && !looksRandom(value);
  return isExpression || PLACEHOLDER.test(value) || value.includes('[REDACTED');
}

function redactPrivateKeys(text: string): string {
  let redacted = '';
  let copied = 0;
  for (const begin of text.matchAll(KEY_BEGIN)) {
    const end = endOfKey(text, begin.index + begin[0].length);
    if (end === undefined) continue;
    redacted += text.slice(copied, begin.index) + REDACTED;
    copied = end;
  }
  return redacted + text.slice(copied);
}

/** A key pasted without its last line ends with its last long stretch of base64. A header alone is no key. */
function endOfKey(text: string, bodyStart: number): number | undefined {
  let end: number | undefined;
  let shortStretches = 0;
  KEY_PART.lastIndex = bodyStart;
  for (let part = KEY_PART.exec(text); part && shortStretches <= 2; part = KEY_PART.exec(text)) {
    const [, base64, footer] = part;
    if (footer) return end === undefined && shortStretches === 0 ? undefined : KEY_PART.lastIndex;
    if (base64 === undefined) continue;
    shortStretches = base64.length >= 20 ? 0 : shortStretches + 1;
    if (shortStretches === 0) end = KEY_PART.lastIndex;
  }
  return end;
}

function redactAssignments(text: string): string {
  let redacted = '';
  let copied = 0;
  ASSIGNMENT.lastIndex = 0;
  for (let match = ASSIGNMENT.exec(text); match; match = ASSIGNMENT.exec(text)) {
    const [, name = '', link = '', written = ''] = match;
    const quote = /^\\?["'`]/.exec(written)?.[0] ?? '';
    const value = quote ? written.slice(quote.length, -quote.length) : unquotedValue(written);
    if (!isSecret(name, link, value, quote !== '')) continue;
    const start = ASSIGNMENT.lastIndex + quote.length;
    redacted += text.slice(copied, start) + REDACTED;
    copied = start + value.length;
    if (!quote && value.length >= JUDGED_LENGTH - 1) {
      REST_OF_VALUE.lastIndex = copied;
      copied += REST_OF_VALUE.exec(text)?.[0].length ?? 0;
    }
    ASSIGNMENT.lastIndex = copied;
  }
  return redacted + text.slice(copied);
}

/** Without the next parameter of a URL or a connection string, or the punctuation of the sentence around it. */
function unquotedValue(written: string): string {
  const next = written.search(/[&;,][\w-]{1,64}=|\\n/);
  let end = next < 0 ? written.length : next;
  while (end > 0 && '.,;:)}]?\\'.includes(written.charAt(end - 1))) end--;
  return written.slice(0, end);
}

function isSecret(name: string, link: string, value: string, quoted: boolean): boolean {
  // Emphasis belongs to Markdown, which is read as prose.
  if (!quoted && link !== '=' && /^(?:\*|__)/.test(value)) return false;
  if (value.length < 4 || PLACEHOLDER.test(value) || NOT_A_VALUE.test(value)) return false;
  if (!quoted && EXPRESSION.test(value) && !looksRandom(value)) return false;
  const isSetting = link === '=' && name === name.toUpperCase();
  if (/pass|pwd/i.test(name)) {
    if (/pwd/i.test(name) && /^(?:[/~]|[A-Z]:\\)/.test(value)) return false;
    if (quoted) return /phrase/i.test(name) || !/\s\S+\s/.test(value);
    if (/^ (?:is|was)/.test(link)) return looksChosen(value);
    // Letters alone are a variable in code and a word in prose: "password: userPassword", "the password is wrong".
    const isWord = /^[\p{L}_'’-]+[!*]*$/u.test(value);
    return !isWord || (link === '=' && !/pass|pwd/i.test(value)) || isSetting;
  }
  if (/\s|:\/\//.test(value)) return false;
  if (/sig/i.test(name) && link !== '=') return false;
  return (
    looksRandom(value) ||
    (value.length >= 8 && isSetting && !/^[\d_]+$/.test(value)) ||
    (quoted && /secret/i.test(name) && value.length >= 8 && /\d/.test(value))
  );
}

/** Names have a digit or two, as in `oauth2Token`; generated values change between letters and digits again and again. */
function looksRandom(value: string): boolean {
  if (value.length < 12 || !/^[\w.~+/=%:|-]+$/.test(value)) return false;
  const digitRuns = value.match(/\d+/g)?.length ?? 0;
  const caseChanges = value.match(/[a-z][A-Z]/g)?.length ?? 0;
  return /[a-z]/i.test(value) && (digitRuns >= 2 || /\d{4}/.test(value) || caseChanges + digitRuns >= value.length / 6);
}
