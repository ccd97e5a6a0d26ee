import type { Span } from '../../base/spans.ts';
import { NUMBER_NAME } from './secret-cues.ts';

const START = String.raw`(?<![\w.,/:=#-])`;
const END = String.raw`(?![\w%]|[-.,:/]\d)`;
/** Written in groups, or in one run that opens as an issuer's numbers do. Other long runs are times and ids. */
const CARD = new RegExp(
  String.raw`${START}(?:[2-6]\d{3}([ -])(?:\d{4}\1\d{4}\1\d{4}|\d{6}\1\d{4,5})|(?:4\d|5[1-5]|2[2-7]|35|6[025])\d{14}|3[47]\d{13})${END}`,
  'g',
);
const IBAN = new RegExp(String.raw`${START}[A-Z]{2}\d\d(?: ?[A-Z\d]{4}){2,7}(?: ?[A-Z\d]{1,3})?${END}`, 'g');
/** A number's name, a few words such as "for the joint account is", and the number, perhaps on the next line. */
const NAMED = new RegExp(
  String.raw`(?<![a-z])(?:${NUMBER_NAME})(?![a-z])([^\d\n.!?。]{0,40}?\.?\s{0,4})(?<![a-z\d$£€¥])((?:[a-z]{1,5}-?|[a-z]{2} (?=\d\d \d\d \d\d [a-d]\b))?\d(?:[ ./-]?\d){2,24}(?:-?[a-z][a-z\d]{0,7}| [a-d]\b)?)(?![\w%])`,
  'dgi',
);
const DATE_OR_SUM = /^(?:\d{4}-\d\d-\d\d|\d\d?[./]\d\d?[./]\d{4}|\d+\.\d\d)$/;
/** Between the name and the number, these show that the number is something else: "passport renewal, call 0300…". */
const OTHER_NUMBER = /call|phone|tel|order|ref|ticket|invoice|balance|limit|booking|tracking/i;
const FEWEST_DIGITS = { securityCode: 3, other: 6 };

/** Where card, bank and identity numbers stand: by their check digits, or by the name that is given to them. */
export function privateNumbersIn(text: string): Span[] {
  if (!/\d[ .-]?\d[ .-]?\d/.test(text)) return [];
  const spanOf = ({ 0: { length }, index }: RegExpExecArray): Span => ({ start: index, end: index + length });
  const found = [
    ...[...text.matchAll(CARD)].filter(([number]) => passesLuhn(number)).map(spanOf),
    ...[...text.matchAll(IBAN)].filter(([number]) => passesMod97(number)).map(spanOf),
  ];
  for (const match of text.matchAll(NAMED)) {
    const [all, between = '', number = ''] = match;
    const fewest = /^cv[vc]/i.test(all) ? FEWEST_DIGITS.securityCode : FEWEST_DIGITS.other;
    if (number.replace(/\D/g, '').length < fewest || DATE_OR_SUM.test(number) || OTHER_NUMBER.test(between)) continue;
    const [start = 0, end = 0] = match.indices?.[2] ?? [];
    found.push({ start, end });
  }
  return found;
}

function passesLuhn(number: string): boolean {
  const digits = [...number.replace(/\D/g, '')].reverse().map(Number);
  const doubled = digits.map((digit, place) => (place % 2 === 0 ? digit : 2 * digit - (digit > 4 ? 9 : 0)));
  return doubled.reduce((sum, digit) => sum + digit) % 10 === 0;
}

function passesMod97(iban: string): boolean {
  const compact = iban.replaceAll(' ', '');
  const digits = [...compact.slice(4), ...compact.slice(0, 4)].map((sign) => Number.parseInt(sign, 36));
  return BigInt(digits.join('')) % 97n === 1n;
}
