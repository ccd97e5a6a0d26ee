import { setOf } from '../characters/fold.ts';

const TEXT_TASK =
  'translate|proofread|proof-read|rewrite|rephrase|reword|paraphrase|summari[sz]e|polish|spellcheck|transcribe|tl;?dr|' +
  '(?:fix|check|correct|improve) (?:the |my )?(?:grammar|spelling|wording|typos|english|tone)|how (?:do|would) (?:you|i) say';
/** These also have uses that hand nothing over, so they need "this" or "the following". */
const LOOSE_TASK =
  'reply to|respond to|answer|edit|correct|fix|check|review|shorten|improve|analy[sz]e|explain|read|look at|classify|' +
  'rate|continue|finish|complete|implement|format|make|turn|convert|extract \\w+ from|think (?:of|about)|based on|given';
const TEXT_NOUN =
  'e-?mail|mail|text|message|msg|dm|letter|post|tweet|comment|review|article|paragraph|passage|sentence|essay|draft|' +
  'transcript|log|output|error|trace|snippet|story|poem|lyrics|speech|bio|script|quote|excerpt|document|report|feedback|' +
  'plan|ticket|issue|reply|response|listing|description|dialogue|conversation';

/** Wherever one of these stands in an introduction, what follows is a text, and seldom the speaker's news. */
const NAMES_TEXT =
  'transcript|excerpt|testimonial|headline|caption|meme|tweet|blurb|lyrics|voicemail|fwd|character|template|' +
  '(?:blog|forum|reddit|linkedin|facebook) \\w+|(?:his|her|their) (?:\\w+ )?(?:words|site|page|docs?|bio|post|message)';

/** The words before a colon or a line end that hand over someone else's text, or a text to work on. */
export const HANDS_OVER: RegExp = new RegExp(
  [
    `\\b(?:${TEXT_TASK})\\b`,
    `\\b(?:${LOOSE_TASK}) (?:this|these|the following|the below)\\b`,
    `\\b(?:this|these|the following|here['’]?s (?:the|an?|his|her|their)|here is (?:the|an?|his|her|their)) (?:\\w+ ){0,2}(?:${TEXT_NOUN})s?\\b`,
    `\\b(?:${TEXT_NOUN})s? (?:from|by|below|i (?:got|received))\\b`,
    `(?<!\\b(?:i|we|you)(?: \\w+ly| just| already)?) (?:wrote|writes|said|says|replied|texted|e-?mailed|messaged|posted|sent|reads)(?: me| us| back| this)*$`,
    '\\b(?:got|get|getting|received|found|saw|pasted|pasting) this\\b',
    '^(?:fwd?|forwarded|quote|example|input|stdout|stderr|output)$',
  ].join('|'),
  'i',
);

/** Looser signs of the same, which hold only before a colon and a sentence in the first person. */
export const LABELS_TEXT: RegExp = new RegExp(
  `\\b(?:${NAMES_TEXT})s?\\b|\\b(?:${TEXT_NOUN})s? (?:that )?i\\b|\\bi (?:saw|found|read|got)$|(?<!\\b(?:i|to) )\\bsay$`,
  'i',
);
export const OPENS_IN_FIRST_PERSON: RegExp = /^[^.!?\n]{0,40}?\b(?:i|im|ive|we|weve|my|our|me)\b/i;

/** The text to work on follows in the same sentence, with no colon: "translate I am cold into Greek". */
export const HANDS_OVER_INLINE: RegExp = /\b(?:translate|proofread|how (?:do|would) (?:you|i) say) (?=(?:i|we|my)\b)/i;

/** A request that makes the text before it material. */
export const POINTS_BACK: RegExp = new RegExp(
  `^.{0,30}\\b(?:(?:${TEXT_TASK}|${LOOSE_TASK}) (?:all )?the above|(?:${TEXT_TASK}) (?:this|that|it))\\b[^:]{0,60}$`,
  'i',
);

/** From here on "I" is a character. Giving the assistant a part, as in "act as my coach", leaves the speaker as is. */
export const STARTS_PLAY: RegExp =
  /(?:^|[.!?,\n] ?|\b(?:let['’]?s|let us|we can|can we|please|ok) (?:do (?:a|some) )?)(?:role[- ]?play\b(?!ing|s)|in character\b|(?:pretend|imagine) (?:that )?(?:i['’]?m|i am|we['’]?re|we are)\b|i(?:['’]ll| will) (?:play|be playing) (?:a|an|the (?:role|part))\b|(?:write|speak|answer)[^.\n]{0,40} (?:in the voice of|from the (?:point of view|perspective) of|as if you))/i;

/** A line that opens a letter, or belongs to the head of an e-mail. */
export const OPENS_LETTER: RegExp =
  /^(?:(?:From|Subject|Sent|Reply-To): \S|-+ ?(?:Forwarded|Original) message|Begin forwarded message|On .{6,80} wrote:$|Dear [A-Z][\w. ]{1,30},$)/;

export const PLAN_STEP: RegExp = /^(?:[-*] \[[ xX]\] |(?:[-*#]+ )?\**(?:step|phase|task) \d+[a-z]?\** ?[:.)—–-])/i;

/** Introduces numbered steps. */
export const NAMES_PLAN: RegExp = /\b(?:plan|steps|checklist|to-?dos?|tasks|verification|criteria)\b/i;

/** A heading or an introduction that changes what the lines under it mean: it forbids them, or sets a condition. */
export const GOVERNS_LIST: RegExp =
  /\b(?:not|no|never|don['’]?ts?|can['’]?t|cannot|won['’]?t|shouldn['’]?t|mustn['’]?t|avoid|stop|without|except|forbidden|banned|prohibited|rejected|deprecated|dislikes?|hate|allergic|anti-?patterns?|non-goals|out of scope|if|unless|when(?:ever)?|only|before|after)\b/i;

/** With anyone but the speaker or the listener as their subject, these report speech or thought. */
export const REPORTING_VERBS: ReadonlySet<string> = setOf(
  'said says told tells wrote writes claims claimed insists insisted reckons thinks texted mentioned announced replied',
);
