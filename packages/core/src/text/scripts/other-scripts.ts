import { stemmer as stemHindi } from '@orama/stemmers/indian';
import { stemmer as stemRussian } from '@orama/stemmers/russian';
import { fold, listOf } from '../characters/fold.ts';

const CYRILLIC = /[\u0400-\u052f]/;
const DEVANAGARI = /[\u0900-\u097f]/;
const GREEK = /[\u0370-\u03ff\u1f00-\u1fff]/;
const ARABIC = /[\u0620-\u06ff]/;

const STOP_WORDS = `
  а без бы был была были было быть в вам вас ваш во вот все всё вы где да для до его ее её ей если есть еще ещё же за
  зачем здесь и из или им их к как какая какие каким каков какого какое какой каком какую когда кого кто куда ли либо
  меня мне мной мое моего моей моем моему мои моих мой мою моя мы на над нам нас наш наша наше наши не него нее нет ни
  но ну о об он она они оно от откуда очень по под почему при про с свой себе себя сколько со так также там твой тебе
  тебя то тоже только тот ты у уже чем что чтобы эта эти это этого этой этом этот эту я
  але був була було ви від де є з і коли ми мене мені мій моя та ти це чи чому що як яка який е съм си се това
  ο η το οι τα του της των τον την τη τους τις ένα ένας μια και να θα με σε στο στη στην στον στα για από που πού πώς τι
  ποιο ποιος ποια πότε γιατί είναι είμαι έχω έχει δεν μου σου μας σας εγώ αυτό αυτή ότι αλλά
  في من على إلى عن مع هذا هذه ذلك تلك هو هي هم أنا أنت نحن ما ماذا متى أين كيف لماذا هل كم أي التي الذي كان كانت أن لا لم لن
  قد و أو ثم لكن كل بعد قبل عند عندي لدي لي له لها يا جدا است را از به که این آن با در
  का की के को में से पर ने और या है हैं हूँ था थी थे हो होता होती मैं मुझे मेरा मेरी मेरे हम हमारा हमारी हमारे आप आपका आपकी तुम यह
  वह ये वे इस उस क्या कौन कब कहाँ कैसे क्यों किस कितना कितने कितनी नहीं भी ही तो कि जो एक लिए सा सी रहा रही रहे बहुत
  של את על עם זה זאת אני אתה הוא היא אנחנו מה מי איפה מתי למה איך לא כן יש שלי לי גם אבל או כי אם`;
let stopWords: Set<string> | undefined;

/** The terms of a folded word in a spaced script other than Latin: its stem, then looser terms. */
export function otherScriptTerms(word: string): string[] {
  stopWords ??= new Set(listOf(fold(STOP_WORDS)));
  // Arabic and Hebrew join their "and" to the next word.
  if (stopWords.has(word) || stopWords.has(word.replace(/^[وו](?=..)/, ''))) return [];
  if (CYRILLIC.test(word)) return cyrillicTerms(word);
  if (DEVANAGARI.test(word)) return [stemHindi(word), word.slice(0, 4)];
  if (GREEK.test(word)) return withPrefix(word.replace(GREEK_ENDING, ''));
  if (ARABIC.test(word)) return withTrigrams(stemArabic(word));
  return withTrigrams(word);
}

/** What the Russian stemmer leaves of verbs (живёт), of fleeting vowels (подарок), and of its neighbours' endings. */
const CYRILLIC_REMAINDER = /(?<=.{3})(?:[аеиоуыэюяіє]+(?:т|ть|ти|м|шь|ш|л|в|х)?|[ьй])$/;
const FLEETING_VOWEL = /(?<=.{2})[ео](?=[кц]$)/;

function cyrillicTerms(word: string): string[] {
  const stemmed = stemRussian(word);
  return [stemmed, stemmed.replace(CYRILLIC_REMAINDER, '').replace(FLEETING_VOWEL, '').slice(0, 5)];
}

const GREEK_ENDING = /(?<=.{3})(?:ουμε|ετε|ουν|ματα|ματοσ|ματων|μα|[αεηιουω]+[σν]?)$/;

/** The article and the particles joined to it. Snowball's Arabic stemmer also takes a noun's own first letter for one. */
const ARABIC_ARTICLE = /^(?:[وف]?[بك]?ال|[وف]?لل)(?=.{2})/;
const ARABIC_ENDING = /(?<=.{3})(?:ات|ت)?(?:هما|ها|هم|هن|كم|نا|ان|ون|ين|يه|وا|ه|ي|ك|ا)?$/;

function stemArabic(word: string): string {
  return word.replace(ARABIC_ARTICLE, '').replace(ARABIC_ENDING, '');
}

function withPrefix(word: string): string[] {
  return [word, word.slice(0, 5)];
}

/** Where prefixes and suffixes both vary, words still share their middles. */
function withTrigrams(word: string): string[] {
  const terms = [word];
  for (let at = 0; at + 3 <= word.length; at++) terms.push(word.slice(at, at + 3));
  return terms;
}
