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

/** What a password and a key are called outside English. */
export const FOREIGN_PASSWORD: string =
  'contrase[ñn]a|clave|passwort|kennwort|mot de passe|mdp|senha|palavra-passe|wachtwoord|has[łl]o|l[öo]senord|[şs]ifre(?:si|m)?|parola|пароль|密码|密碼|口令|パスワード|暗証番号|비밀번호';
export const FOREIGN_KEY: string =
  "(?:api|zugangs|geheim|lizenz)-?schl[üu]ssel|cl[ée] (?:d['’])?(?:api|acc[èe]s|secr[èe]te)|jeton|chave|chiave|ключ|токен|密钥|密鑰|秘钥|令牌|(?:api|アクセス|シークレット)キー|トークン";

/** The numbers of cards, bank accounts and people. */
export const NUMBER_NAME: string = [
  '(?:card|account|acct|routing|passport|licen[cs]e|medicare|nhs|ni|pan|tax(?: file)?) (?:number|num|no|#)',
  '(?:credit|debit|bank|id|identity) card|visa card|mastercard|amex|cv[vc]2?|iban|sort code|bank account|bsb',
  'ssn|social (?:security|insurance)|national (?:insurance|id)|(?:my|his|her) (?:id number|passport)|tax id|pps|aadhaa?r|bvn|nin|tfn',
  'tarjeta|n[úu]mero de cuenta|clabe|dni|nie|curp|pasaporte|seguridad social',
  'cart[ãa]o|conta corrente|cpf|nif|passaporte|codice fiscale|pesel|bsn',
  'kreditkarte|(?:karten|konto|ausweis|pass|versicherungs|steuer)-?(?:nummer|nr)|steuer-?id',
  'carte (?:bancaire|bleue|vitale)|num[ée]ro de (?:carte|compte|s[ée]cu(?:rit[ée] sociale)?|passeport)',
  '身份[证證]|[银銀]行卡|信用卡|卡[号號]|[护護]照|口座番号|カード番号|マイナンバー|パスポート|паспорт|номер карты',
].join('|');
