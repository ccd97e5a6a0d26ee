import { MONTH } from './date-phrases.ts';

export const DATE_HINT: RegExp =
  /day\b|\b(?:tonight|tomorrow|(?:last|this) (?:night|morning|afternoon|evening)|days|(?:week|fortnight|month|year)s?|weekend|quarter|spring|summer|fall|autumn|winter|(?:last|next|on) (?:mon|tues?|wed|thu|thurs?|fri|sat))\b|(?<![a-z])(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?|(?:19|20)\d\d)\b/i;

export const PART_BEFORE: RegExp =
  /\b(?:(early|(?:start|beginning) of)|(mid|middle of)|(late|end of)|(first|second|third|fourth|last) (week|half) of|the (day|week|weekend|month) (before|after))[ -](?:the )?$/i;
export const BARE_MONTH: RegExp = new RegExp(String.raw`^(?:\d\w* (?:of )?)?${MONTH}(?:\.? \d\d?[a-z]*)?$`, 'i');
export const ORDINALS: readonly string[] = ['first', 'second', 'third', 'fourth'];
