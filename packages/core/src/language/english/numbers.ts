import { listOf } from '../text/fold.ts';

const NUMBER_WORDS = new Map<string, number>([
  ...listOf(`zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
    seventeen eighteen nineteen`).map((word, value): [string, number] => [word, value]),
  ...listOf('twenty thirty forty fifty sixty seventy eighty ninety').map((word, at): [string, number] => [
    word,
    20 + at * 10,
  ]),
  ['dozen', 12],
  ['hundred', 100],
  ['thousand', 1000],
  ['million', 1_000_000],
]);

/** Each unit's name, then its short forms. */
const UNITS = new Map<string, string>();
for (const entry of listOf(`
  millisecond:ms,msec second:s,sec,secs minute:m,min,mins hour:h,hr,hrs day:d week:w,wk,wks month:mo,mos
  year:y,yr,yrs byte kilobyte:kb,kib megabyte:mb,mib gigabyte:gb,gib,gigs terabyte:tb,tib milligram:mg gram:g
  kilogram:kg,kgs,kilo,kilos pound:lb,lbs ounce:oz millimeter:mm centimeter:cm meter:metre,metres
  kilometer:km,kilometre,kilometres mile:mi foot:ft,feet milliliter:ml liter:l,litre,litres pixel:px percent:pct
  dollar:usd,bucks euro:eur am pm`)) {
  const [name = '', ...forms] = entry.split(/[:,]/);
  for (const form of [name, `${name}s`, ...forms]) UNITS.set(form, name);
}

/** The unit that a word names when it follows a number. */
export function unitNamed(word: string): string | undefined {
  return UNITS.get(word);
}

/** The value of "two", "twenty-four", "2", "007" or "1,500.50". */
export function numberNamed(word: string): number | undefined {
  if (/^\d[\d,]{0,14}(?:\.\d{1,6})?$/.test(word)) return Number(word.replaceAll(',', ''));
  const dash = word.indexOf('-');
  if (dash < 0) return NUMBER_WORDS.get(word);
  const [tens, ones] = [NUMBER_WORDS.get(word.slice(0, dash)), NUMBER_WORDS.get(word.slice(dash + 1))];
  return tens === undefined || ones === undefined ? undefined : combineNumbers(tens, ones);
}

/** The value of two number words in a row, such as "twenty four" or "two hundred", if they are one number. */
export function combineNumbers(first: number, second: number): number | undefined {
  if (first > 0 && first < second && (second === 100 || second === 1000 || second === 1_000_000)) return first * second;
  const room = first % 1000 === 0 ? 1000 : first % 100 === 0 ? 100 : first % 10 === 0 ? 10 : 0;
  return first >= 20 && second > 0 && second < room ? first + second : undefined;
}
