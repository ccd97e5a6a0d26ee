import { listOf } from '../characters/fold.ts';

/** Terms, and where in the run they were found. */
type Emit = (start: number, end: number, terms: string[]) => void;

const SCRIPT_RUN =
  /([\u3005-\u3007\u3400-\u9fff\uf900-\ufaff\u{20000}-\u{323af}]+)|([\u3041-\u309f]+)|([\u30a0-\u30ff\uff66-\uff9f]+)|([\u1100-\u11ff\u3130-\u318f\uac00-\ud7a3]+)|([\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff]+)/gu;

/** With no dictionary to find the words, each character or pair of characters stands for the words it may be in. */
export function scanUnspaced(run: string, emit: Emit): void {
  for (const match of run.matchAll(SCRIPT_RUN)) {
    const [text, han, hiragana, katakana, hangul] = match;
    const shifted: Emit = (start, end, terms) => emit(match.index + start, match.index + end, terms);
    if (han) scanHan(text, shifted);
    else if (hiragana) scanBetween(text, JAPANESE_FUNCTION_WORDS, /.[\u3099\u309a]?/g, shifted);
    else if (katakana) shifted(0, text.length, katakanaTerms(text));
    else if (hangul) shifted(0, text.length, koreanTerms(text.normalize('NFC')));
    else scanBetween(text, THAI_FUNCTION_WORDS, /[เ-ไເ-ໄ]?.[\p{M}ะาำະາຳ]{0,4}/gu, shifted);
  }
}

function anyOf(words: string): string {
  return listOf(words)
    .sort((a, b) => b.length - a.length)
    .join('|');
}

const HAN_FUNCTION_CHARACTERS = new Set(
  '的了是我你您他她它们們吗嗎呢吧啊呀在有和与與也都就很不没沒这這那哪什么麼怎谁誰个個一些把被给給对對为為得着过過要会會能可以还還又请請几幾私何僕',
);
const HAN_FUNCTION_PAIRS = new Set(
  listOf('时候 時候 多少 因为 所以 但是 如果 已经 已經 现在 現在 一下 哪里 哪裡 这里 那里 怎样 么样'),
);
/** These never form a word with a neighbour that would be worth a search. */
const HAN_SEPARATORS = new Set('的了我你您他她它们們吗嗎呢吧啊呀是很这這哪么麼');

function scanHan(run: string, emit: Emit): void {
  const characters = [...run];
  let start = 0;
  let inFunctionPair = false;
  for (const [at, character] of characters.entries()) {
    const next = characters[at + 1];
    const pair = character + (next ?? '');
    const startsFunctionPair = HAN_FUNCTION_PAIRS.has(pair);
    const isFunction = HAN_FUNCTION_CHARACTERS.has(character) || startsFunctionPair || inFunctionPair;
    const terms = isFunction ? [] : [character];
    if (next && !startsFunctionPair && !HAN_SEPARATORS.has(character) && !HAN_SEPARATORS.has(next)) {
      if (!isFunction || !HAN_FUNCTION_CHARACTERS.has(next)) terms.push(pair);
    }
    emit(start, start + character.length, terms);
    start += character.length;
    inFunctionPair = startsFunctionPair;
  }
}

const JAPANESE_FUNCTION_WORDS = new RegExp(
  `${anyOf(`でした でしょう ですか です ました ましょう ません ますか ます ください している しています して した する され ている ていた てい
    った って ない なかった ある あり いる います から まで より ので のに けど けれど について という こと もの これ それ あれ この その あの ここ
    そこ どこ どれ どの どう どんな いつ だれ なに なん なぜ いくら いくつ わたし あなた たい だった には では とは にも でも を`)}|^[はがのにへとでもや]|[はがのにへでかよ]$`,
  'g',
);
const THAI_FUNCTION_WORDS = new RegExp(
  anyOf(`ฉัน ผม คุณ เรา ของ ที่ไหน ที่ และ หรือ แต่ เป็น คือ อยู่ ไม่ ได้ ให้ แล้ว กับ จาก ว่า นี้ นั้น อะไร ไหน ไหม เมื่อไหร่ เมื่อไร ทำไม
    อย่างไร ยังไง เท่าไหร่ เท่าไร ใคร ครับ ค่ะ จะ ใน ก็`),
  'g',
);

/** Pairs of letters (each with its vowels and marks) in the stretches between function words. */
function scanBetween(run: string, functionWords: RegExp, letter: RegExp, emit: Emit): void {
  const content = run.replace(functionWords, (word) => '\n'.repeat(word.length));
  const letters = [...content.matchAll(letter)];
  for (const [at, { index: start, 0: text }] of letters.entries()) {
    const end = start + text.length;
    const next = letters[at + 1];
    // A Thai consonant with a vowel and a tone is often a word by itself.
    const terms = text.length >= 3 ? [text] : [];
    if (next?.index === end) terms.push((text + next[0]).normalize('NFC'));
    emit(start, end, terms);
  }
}

function pairsOf(word: string): string[] {
  return Array.from({ length: Math.max(0, word.length - 1) }, (_, at) => word.slice(at, at + 2));
}

/** Loanwords are written with or without a final long vowel, and run together into compounds. */
function katakanaTerms(run: string): string[] {
  const word = run.normalize('NFKC').replace(/ー$/, '');
  if (word.length <= 3) return word ? [word] : [];
  return [word, ...Array.from({ length: word.length - 2 }, (_, at) => word.slice(at, at + 3))];
}

const KOREAN_PARTICLES = `은 는 이 가 을 를 의 에 에서 에게 한테 께 도 만 와 과 로 으로 부터 까지 보다 처럼 하고 이랑 랑 에는 에서는 에도 들 들은 들이 들을
  입니다 입니까 이에요 예요 이야 인가요 이다 습니다 습니까 합니다 했습니다 해요 했어요 했어 하다 한다 하는 했나요 하나요 어요 아요 었어요 았어요 나요 세요 요`;
const KOREAN_ENDING = new RegExp(`(?<=.)(?:${anyOf(KOREAN_PARTICLES)})$`);
const KOREAN_STOP_WORDS = new Set(
  listOf(`${KOREAN_PARTICLES} 나 내 저 제 너 우리 저희 당신 그 그것 이것 것 수 뭐 뭐야 뭐였지 무엇 무슨 어디 언제 누구 왜 어떻게 어떤 어느 몇 얼마
    있 있다 있어 없 그리고 하지만 그래서 좀 잘 안 더`),
);

/** Korean has spaces, but joins particles to its words and is loose about spaces in compounds. */
function koreanTerms(word: string): string[] {
  const stem = word.replace(KOREAN_ENDING, '');
  if (KOREAN_STOP_WORDS.has(word) || KOREAN_STOP_WORDS.has(stem)) return [];
  // The last syllable of 고양이 only looks like a particle, so the pairs come from the stem and the word's own start.
  return [...new Set([stem, word.slice(0, 2), ...pairsOf(stem)])];
}
