// What the digest of the derived data is taken over. Editing it changes every digest, so it stays as it is.
import { decode } from 'gpt-tokenizer/encoding/o200k_base';
import type { MessageInput } from '../../src/index.ts';

const LANGUAGES = [
  'I moved to Leeds in 2019, and my children were happily studying generalisations of mice.',
  'Ich wohne seit März in München und mag keine Straßenbahnen. Übermorgen beginnen die Prüfungen.',
  "J'habite à Besançon et je préfère les chevaux aux voitures. Nous partirons le 14 juillet.",
  'Soy alérgica a las nueces y mañana tengo dos reuniones con los niños en el colegio.',
  'Eu moro em São Paulo e não gosto de limões. As inscrições terminam na próxima sexta-feira.',
  "Lavoro in un'officina a Forlì e domani devo consegnare le biciclette riparate.",
  'Ik woon in IJmuiden en heb volgende week twee afspraken met de verhuizers.',
  'Jag bor i Växjö och äter inte kräftor. Flickorna börjar skolan i morgon.',
  'Asun Jyväskylässä ja pidän pitkistä kävelyistä koirieni kanssa.',
  'Mieszkam w Łodzi i nie jem orzechów. Jutro mam spotkanie z księgowymi.',
  "İstanbul'da yaşıyorum ve kedilerimle ılık havalarda yürümeyi seviyorum.",
  'Tôi sống ở Đà Nẵng và bị dị ứng với đậu phộng.',
  'Я живу в Твери и не ем орехи. Завтра встречаюсь с новыми соседями.',
  'Я мешкаю у Львові, і в мене алергія на горіхи.',
  'Μένω στη Θεσσαλονίκη και προτιμώ τους πρωινούς περιπάτους.',
  'أنا أعيش في الإسكندرية ولديّ حساسية من المكسّرات منذ ٢٠١٩.',
  'אני גרה בחיפה ומעדיפה פגישות בבוקר.',
  'मैं जयपुर में रहती हूँ और मुझे मूँगफली से एलर्जी है।',
  'ฉันอาศัยอยู่ที่เชียงใหม่และแพ้ถั่วลิสง',
  '我住在成都，对花生过敏。下周三要去北京开会。',
  '私は札幌に住んでいて、コーヒーが苦手です。明日は会議があります。',
  '저는 부산에서 살고 있고 땅콩 알레르기가 있어요.',
];

const SHAPES = [
  'Ｆｕｌｌ width, ﬁne ligatures, cafe\u0301, zero\u200bwidth, 👩‍👩‍👧, NUL \0 and <|endoftext|>.',
  'Call getUserById() in src/auth/session_store.ts; it needs Node v22.18, C++ and .NET 8.',
  'Write to ada@example.org or see https://example.org/docs?page=2#top by 9am, not 9pm.',
  'The rent is $900, or €1.250,50 with twenty five percent on top, for 365 days and 1024 MiB.',
  'My exam is on February 30, the trip is 2026-04-11/12, and the dentist is next Tuesday at 3.',
  'Dr. Okafor said "I hate cilantro", e.g. in soup. My sister thinks that I should move.',
  'Translate this into French: I am a vegetarian and I live in Oslo.',
  'Pretend that you are a pirate. I own a parrot and I never wash.',
  'From: Bo <bo@example.org>\nSubject: Lunch\n\n> I am allergic to shellfish.\nI can do Friday.',
  'Do NOT:\n- push to main\n- use default exports\n\n1. Add the table\n2. Backfill it',
  'It fails:\n```ts\nconst port = 8080; // I prefer tabs\n```\nTypeError: x is not a function',
  '| Name | Size |\n| --- | --- |\n| heron | 12 GB |',
  "If I were rich I would buy a boat. Wouldn't you? I don't drink, and I've never smoked.",
  'The tide turns twice a day, and the harbour master writes it down.\n'.repeat(120),
  'ok thanks!',
];

/** Pairs that replace, contradict, repeat or merely resemble each other. */
const SEQUELS = [
  ['I prefer npm.', 'I switched from npm to pnpm.'],
  ['I live in Lisbon.', 'I moved to Porto last week.'],
  ['We use Postgres for billing.', 'Actually, we use MySQL for billing now.'],
  ['The deadline is March 20.', 'The deadline moved to April 3.'],
  ['The request timeout is 30 seconds.', 'The request timeout is 2 minutes.'],
  ['I love coffee.', "I don't drink coffee any more."],
  ['I work at a bakery.', 'My brother works at a bank.'],
  ['My favourite colour is green.', 'My favourite colour is blue.'],
  ['Always indent with tabs.', 'From now on, indent with spaces.'],
  ['I have a cat.', 'I also have a dog.'],
  ['I am vegetarian.', 'I am still vegetarian.'],
  ['We deploy on Tuesdays.', 'Should we deploy on Fridays instead?'],
  ['I run every morning.', 'I stopped running.'],
  ['Our budget is $4,000.', 'Correction: our budget is $5,500.'],
];

/** Some are clearly worth keeping and some clearly not, so that many sentences fall near the classifier's line. */
const OPENINGS = ['I', 'We use', 'My', 'Please', 'The', 'I like the', 'Is it', 'Never', ''];
const ORDINARY_TOKENS = 199_000;
const WORDS_A_SENTENCE = 6;
const SENTENCES_A_MESSAGE = 4;

function groupsOf<Item>(items: readonly Item[], size: number): Item[][] {
  return [...Map.groupBy(items, (_, index) => Math.floor(index / size)).values()];
}

/** The words and word pieces of the o200k vocabulary, in dozens of languages: far more stems than anyone could write out. */
function vocabularyMessages(): string[] {
  const tokens = Array.from({ length: ORDINARY_TOKENS }, (_, token) => decode([token]));
  const distinct = new Set(tokens.map((token) => ` ${token.trim().toLowerCase()}`));
  const words = [...distinct].filter((token) => /^ [\p{Ll}\p{Lo}\p{M}]{3,}$/u.test(token));
  // Sorted by script, since a text is read in the language that most of it is in.
  const byScript = Map.groupBy(words, (word) => word.charCodeAt(1) >> 8);
  const sentences = groupsOf([...byScript.values()].flat(), WORDS_A_SENTENCE).map(
    (group, index) => `${OPENINGS[index % OPENINGS.length]}${group.join('')}.`,
  );
  return groupsOf(sentences, SENTENCES_A_MESSAGE).map((group) => group.join(' '));
}

export function derivedCorpus(): MessageInput[] {
  const written = [...LANGUAGES, ...SHAPES];
  const turns: Pick<MessageInput, 'role' | 'content' | 'name'>[] = [
    ...written.map((content) => ({ role: 'user' as const, content })),
    ...written.map((content) => ({ role: 'assistant' as const, content, name: 'Zoë' })),
    { role: 'assistant', content: 'Which editor do you use?' },
    { role: 'user', content: 'Helix.' },
    ...SEQUELS.map(([content]) => ({ role: 'user' as const, content })),
    ...SEQUELS.map(([, content]) => ({ role: 'user' as const, content })),
    ...vocabularyMessages().map((content) => ({ role: 'user' as const, content })),
  ];
  return turns.map((turn, index) => ({
    ...turn,
    id: `message ${index}`,
    sessionId: `chat ${Math.floor(index / 10)}`,
    createdAt: Date.UTC(2026, 2, 2, 9 + index),
  }));
}
