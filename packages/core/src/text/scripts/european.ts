import { listOf } from '../characters/fold.ts';

/**
 * Function words of German, Dutch, the Nordic languages, French, Spanish, Portuguese, Italian, Romanian, Polish, Czech,
 * Finnish, Hungarian and Turkish, folded, that mean nothing else in English or to a programmer.
 */
export const EUROPEAN_STOP_WORDS: ReadonlySet<string> = new Set(
  listOf(`
    aber alle als auch auf aus bei beim bist dass dein deine dem denn der dich diese diesem diesen dieser dieses doch
    durch ein eine einem einen einer eines euch habe haben hast hatte ich ihm ihn ihnen ihr ihre ist jetzt kann
    kannst kein keine mein meine meinem meinen meiner meines mich nach nicht noch nur oder schon sehr sein
    seit sich sie sind soll und uns unser unsere vom von vor wann waren warum welche welchem welchen welcher
    welches wenn wer werden wie wieder wir wird wo wurde zu zum zur
    aan bij deze dit een geen heb hebben heeft het hij ik jij jullie maar mij mijn naar niet nog onze ook uit
    voor waar waarom wanneer wat welke wij wordt ze zij zijn
    att av det detta eller ett fran har hur hva hvad hvem hvilken hvor hvordan hvorfor ikke inte jeg mig
    nar och og til vad varfor vem vilken vilket
    au avais avait avec avez avons cela celle celui ces cette chez dans donc elles est et etaient etais etait
    ete etes etre ils je la le les leur leurs lui mais moi ne nos notre nous ont ou pas pourquoi qu quand que quel
    quelle quelles quels qui quoi ses sommes sont suis sur tes toi tres tu un une votre vous
    aqui como cual cuales cuando cuanto cuantos de desde donde el ellos en entre eres esa ese eso esta estaba
    estan estas este esto estos estoy fue hasta hemos las lo los mas mi muy nosotros nuestra nuestro para pero por porque
    quien se si sobre su sus tambien te tengo tiene tus una unas unos usted ya
    ao aos ela elas ele eles essa esse estou foi isso isto meu meus minha minhas muito na nao nossa nosso onde pela
    pelo quais qual quando quem seu sou sua tenho voce
    abbiamo alla anche che cosa degli dei delle gli il mie miei mio nel perche quale quali quella
    quello questa questo sono sul sulla suo tuo
    acest aceasta cand cu este mea pentru sunt unde
    aby bardzo byl byla bylo czy dla dlaczego gdzie jak jaka jaki jakie jestem juz kiedy kto ktora ktore ktory
    mnie moj moja moje mojego mojej moim nie oraz przez sie tego tylko za
    jaky jsem jsi jsme jsou kdo kdy ktery muj nebo
    ei etta ja joka kanssa kuin kuinka kuka meidan mihin miksi milloin minka minulla minun missa mista mita
    miten mutta myos olen olet olla ovat sinun tama
    egy hogy hol mikor milyen nem vagy
    bana benim bir bizim bu bunu cok daha degil gibi hangi icin ile kac mu nasil neden nedir nerede nereye
    neydi senin siz ve veya`),
);

/**
 * Function words of those languages that are also English words, names or commands. They are dropped only from a text
 * that the words above show to be in one of those languages.
 */
export const AMBIGUOUS_STOP_WORDS: ReadonlySet<string> = new Set(
  listOf(`
    ai al ale ama aux az ben bin biz ca car ce chi ci co com come comment con da das dat del della den des di die dir
    dos dove du e ella elle em er era es eu fur ha han hat hay ho hoe hon jag jest kde kim ma mam man med men mes met
    mia mika min mina mir mit mitt mon nas nella non o od oli om op os par per plus po pour sa sans seine sen ser sina
    so som son sono soy ta tak tem ten ton uber um uma uno van var vi w war y yo z`),
);

/** English function words that are common in those languages too, and so say nothing about which one a text is in. */
export const SHARED_STOP_WORDS: ReadonlySet<string> = new Set(
  listOf(
    'a all also am an are as at be by do for had has have he her i im in is me mine most my no of on or over so to was we will',
  ),
);

const MIN_ROOT = 3;
const MAX_ROOT = 5;
const MAX_LIGHT_ROOT = 6;
const LONGEST_ENDING = 5;

/** Stripped one after another, so each vowel and `s` here also completes longer endings. */
const ENDINGS = new Set(
  listOf(`
    a e i o u y s x n m
    er et est st te ung heit
    ez ons ent ont ait aient ant ier
    ar ir ad id and iend ab iamo at ut it av
    ach ow owi ego ej ych ich emu ym ami ac uj
    ssa sta lla lta lle ksi nsa mme nne
    lar ler da de ta dan den yor iyor uyor dir dur mak mek iz uz di du ti tu
    ban ben nak nek val vel ok ek ak ul ului lor`),
);
/** Turkish has everyday nouns of two letters, shorter than any root that is safe elsewhere. */
const SHORT_TURKISH_NOUN = /^(ev|is|ad|el|ay|su)(?:l[ae]r)?(?:y?[iu](?:m|n|[mn][iu]z)?)?(?:[dt][ae]n?|[aeiu]n?)?$/;
const GERMAN_PARTICIPLE = /^(?:an|auf|aus|ein|ab|um|mit|vor|zu)?ge(.{3,}(?:t|en))$/;
const DEVOICED: Record<string, string> = { b: 'p', d: 't', g: 'k' };

const ONE_ENDING = /(?<=.{3})(?:[aeiouy]+[mnrstx]?|[mnst])$/;

/**
 * Loose terms under which the inflections of a European word meet, whatever its language: what is left when every
 * common ending is stripped, and when only one is. The first joins long chains of endings (arabalarımız); the second
 * saves a stem whose last letters look like an ending (Hun-den), and keeps a close relative ahead of a distant one.
 */
export function rootsOf(word: string): string[] {
  // Müller is also typed Mueller, and chevaux is the plural of cheval.
  const plain = word.replace(/(?<=[^q][aou])e(?=[^aeiou].)/g, '').replace(/(?<=..[^e])aux$/, 'al');
  const roots = [deepRoot(plain), lightRoot(plain)];
  const hidden = GERMAN_PARTICIPLE.exec(plain)?.[1] ?? SHORT_TURKISH_NOUN.exec(plain)?.[1];
  if (hidden) roots.push(lightRoot(hidden));
  return roots;
}

function deepRoot(word: string): string {
  let root = word;
  for (let length = endingLength(root); length > 0; length = endingLength(root)) root = root.slice(0, -length);
  return levelled(root, MAX_ROOT);
}

function lightRoot(word: string): string {
  return levelled(word.replace(ONE_ENDING, ''), MAX_LIGHT_ROOT);
}

/** Consonants alternate before an ending: kukka and kukan, kitap and kitabı. */
function levelled(root: string, maxLength: number): string {
  return root
    .replace(/(.)\1/g, '$1')
    .slice(0, maxLength)
    .replace(/[bdg]$/, (letter) => DEVOICED[letter] ?? letter);
}

function endingLength(word: string): number {
  let length = Math.min(LONGEST_ENDING, word.length - MIN_ROOT);
  while (length > 0 && !ENDINGS.has(word.slice(-length))) length--;
  return length;
}
