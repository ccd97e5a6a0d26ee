import { stemsOf, termsOf } from '../../language/words.ts';

/** What the wording of a question says about its answer. English only; other languages rank without them. */
export interface Cues {
  wantsTime: boolean;
  wantsName: boolean;
  wantsReason: boolean;
  /** "What did you suggest?" */
  wantsAssistant: boolean;
  /** Asks what was said, rather than what is so. */
  wantsTalk: boolean;
  /** Speaks in the first person. */
  isAboutUs: boolean;
}

const TIME =
  /\b(?:when|how long|(?:what|which) (?:year|month|week|day|date|time)|how many (?:year|month|week|day)s)\b/i;
const NAME = /\b(?:who|whom|whose|where|which|names?|named|called|titled?)\b/i;
const REASON = /\b(?:why|reasons?|how come|what (?:made|caused))\b/i;
const ABOUT_US = /\b(?:i|my|mine|we|our|ours)\b/i;
const OWNED = /(?<=\b(?:my|our) )[^\s,.?!]+(?: [^\s,.?!]+)?/gi;
const NAME_IN_SENTENCE = /(?<=[A-Za-z,] )[A-Z][a-z\xdf-\u024f]+/g;
const TOLD =
  'said|told|gave|wrote|made|(?:suggest|recommend|mention|explain|list|show)ed|(?:propos|provid|advis|describ|creat)ed';
const ASSISTANT = new RegExp(
  `\\b(?:did you|you(?:'ve| have| had)? (?:\\w+ly )?(?:${TOLD})|your (?:\\w+ )?(?:suggestion|recommendation|advice|answer)s?)\\b`,
  'i',
);

/** Words for the act of talking, which the message that is asked for seldom holds. */
const TALK = `discuss discussion talk say said tell told mention chat conversation speak spoke ask remember recall remind
  happen recap summarize summarise summary`;
const TALK_WORD =
  /\b(?:discuss|talk|sa[iy]|tell|told|mention|chat|conversation|sp[eo]a?k|ask|happen|recap|summar|did|work)/i;

const PLEASANTRIES = new Set(
  `thanks thank thx ty cheers you u so very much a lot for that this the it all help ok okay k kk sure yes yeah yep yup
  no nope nah please hi hello hey there good great nice cool perfect awesome excellent fine alright right lol haha wow
  morning afternoon evening night bye goodbye see later got sounds looks makes sense works worked job work well done go
  on ahead continue proceed again try do s is was how are i me to m appreciate understood agreed lgtm oh ah hmm and
  merci gracias danke grazie obrigado obrigada hola bonjour hallo ciao oui si sí ja спасибо привет да 谢谢 你好 好的
  ありがとう ありがとうございます こんにちは 감사합니다 안녕하세요 شكرا धन्यवाद teşekkürler`.split(/\s+/),
);
/** Spelt without Unicode properties, which are slow to compile for a process that recalls once. */
const WORD = /[^\s!-/:-@[-`{-~¡¿،؟।\u2010-\u303f\ud800-\udfff\ufdf0-\uff0f\uff1f]+/g;
/** These take part in pleasantries, but "what do I do for work?" must not pass for one. */
const MAX_PLEASANTRY_WORDS = 8;

export function cuesOf(question: string): Cues {
  return {
    wantsTime: TIME.test(question),
    wantsName: NAME.test(question),
    wantsReason: REASON.test(question),
    wantsAssistant: ASSISTANT.test(question),
    wantsTalk: TALK_WORD.test(question),
    isAboutUs: ABOUT_US.test(question),
  };
}

export const namesIn = (question: string): number[] => stemsOf(question.match(NAME_IN_SENTENCE)?.join(' ') ?? '');
export const ownedIn = (question: string): number[] => stemsOf(question.match(OWNED)?.join(' ') ?? '');

let talk: ReadonlySet<number> | undefined;

export function talkTerms(): ReadonlySet<number> {
  talk ??= new Set(termsOf(TALK));
  return talk;
}

let vague: ReadonlySet<number> | undefined;

/** Beside a date, such a word names no topic: "what did we work on yesterday?" */
export function isVague(term: number): boolean {
  vague ??= new Set(termsOf('work go get done cover topic thing stuff everything please show give list'));
  return vague.has(term);
}

/** Thanks, greetings and go-aheads, which ask for nothing from the past. */
export function isSmallTalk(text: string): boolean {
  const words = text.toLowerCase().match(WORD) ?? [];
  return words.length <= MAX_PLEASANTRY_WORDS && words.every((word) => PLEASANTRIES.has(word));
}
