/** Pieces of patterns for a sentence that gives a secret away. All are matched without regard to case. */

/** Says which secret is meant: "the password for the staging database". */
export const SECRET_OWNER: string = String.raw` (?:for|to|of|on|in|at)(?: [^\s,;:=]{0,40}[^\s,;:=.!?]){1,6}?`;

/** Stands between a secret's name and its value. */
export const SECRET_VERB: string = `(?:(?: (?:is|was|will be|should be)|['’]s)(?: (?:now|still|just|currently|set to))?|(?: (?:is|was|has been))?(?: (?:changed|reset|set|updated))? to):?`;

/** Follows a value that comes first: "123456 is your code". */
export const IS_THE: string = String.raw` is (?:the|my|our|your)(?: [\w-]{1,30}){0,3}? `;

/** Short codes that open an account. A booking's or a locker's code is something to remember, and is not here. */
export const LOGIN_CODE: string =
  't?otp(?: code)?|[2m]fa(?: code)?|passcode|pin(?: number)?|(?:one[- ]time|two[- ]factor|verification|log[- ]?in|sign[- ]?in|security|authentication|authenticator|sms|recovery|backup|device) (?:code|pin)';

/** Says how a password is kept or what it must be like: "SHA-256", "base64-encoded", "16-character". */
export const DESCRIBES_SECRET: RegExp =
  /^(?:(?:hmac|sha|md|aes|rsa|utf|base|argon|pbkdf|blake|chacha|ed|[hre]s|oauth|rot)-?\d{1,5}[a-z]{0,2}(?:[-/+][a-z\d]+)*|[a-z\d]+(?:-[a-z\d]+)*-(?:[a-z]{2,}ed|only|long|bits?|bytes?|char(?:acter)?s?|digits?)|[\d.]+(?:%|[-–]\d\d?\+?)|\d{4}-\d\d-\d\d|1password)$/i;
