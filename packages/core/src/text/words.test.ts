import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { hashTerm } from './characters/hash.ts';
import { termsOf, wordsOf } from './words.ts';

const shared = (a, b) => [...new Set(termsOf(a))].filter((term) => termsOf(b).includes(term)).length;
const pairs = (list) =>
  list
    .split(/[,\n]/)
    .filter((pair) => pair.trim())
    .map((pair) => pair.trim().split(' = '));

test.each(
  pairs(`
    CAFÉ = cafe, Straße = strasse, İSTANBUL = istanbul, Łódź = lodz, ｄｏｃｋｅｒ = Docker, cafe\u0301 = café
    deploying = deployed, bought = buy, children = child, went = going, organised = organize, Ada’s = ada
    get_user_name = getUserName, Wi-Fi = wifi, JavaScript = javascript, OPS-42 = ops42, U.S.A. = USA, l'école = ecole
    v1.2.3 = 1.2.3, twenty-four = 24, twenty four = 24, two hundred fifty = 250, 3rd = 3, 5k = 5000`),
)('%s and %s are the same word', (a, b) => {
  expect(termsOf(a)[0]).toBeDefined();
  expect(termsOf(a)[0]).toBe(termsOf(b)[0]);
});

test.each(
  pairs(`
    parseHTTPResponse = http, MAX_RETRY_COUNT = retries, src/auth/session.ts = session, C:\\Users\\ada = ada
    __proto__ = proto, OPS-42 = 42, node@22.18.1 = 22.18, python3.12 = 3.12, ada@example.com = example.com
    9fceb02d0ae598e95dc970b74767f19372d61af8 = 9fceb02, 我用PostgreSQL存数据 = postgresql, useStateを使う = useState
    Redis를 = redis, ใช้Dockerอยู่ = docker, Ankara'da = ankara, userIDs = ID`),
)('%s holds %s', (text, part) => {
  expect(termsOf(text)).toContain(termsOf(part)[0]);
});

test.each([
  ['two hours', '2 hours', '2h', '2 hrs', '2-hour', 'two-hour'],
  ['16GB', '16 gb', 'sixteen gigabytes'],
  ['1,500 ms', '1500ms'],
  ['1.5h', '1.5 hours'],
  ['an hour', '1h', 'one hour'],
  ['5pm', '5 PM', '5 p.m.'],
])('a quantity is the same however it is written: %s', (first, ...others) => {
  for (const other of others) expect(termsOf(`wait for the ${other}`)).toEqual(termsOf(`wait for the ${first}`));
});

test('a quantity is closer to itself than to its number and its unit', () => {
  expect(shared('2h', 'two hours')).toBeGreaterThan(shared('2h', '2 dogs for 24 hours'));
});

test.each(pairs('C++ = C#, the community = the communication, the car = the care'))('%s is not %s', (a, b) =>
  expect(shared(a, b)).toBe(0),
);

test.each(['die', 'war', 'son', 'NAS', 'Ben', 'jest', 'Uber', 'Mia', 'comment', 'US', 'Go', 'May', 'LA', 'thé'])(
  '%s is no stop word',
  (word) => {
    expect(termsOf(word)).not.toEqual([]);
    expect(shared(word, `What about the ${word}?`)).toBeGreaterThan(0);
  },
);

test.each(
  pairs(`
    Hund = Hunden, Haus = Häuser, gekauft = kaufen, wohne = wohnst, Wohnung = Wohnungen, Müller = Mueller
    habite = habitons, cheval = chevaux, mangé = mangeais, allergique = allergie, vivo = vivimos, gato = gatas, trabajo = trabajaba
    gatto = gatti, moro = moramos, fiets = fietsen, bil = bilen, kot = kotem, Warszawa = Warszawie, samochód = samochodu
    talo = talossa, koira = koiralle, Helsinki = Helsingissä, asun = asut, kukka = kukan, ház = házban
    ev = evimde, kitap = kitabı, köpek = köpeğimin, araba = arabalarımız, çalışıyorum = çalıştı
    книга = книгами, живу = живёт, подарок = подарки, Москва = Москве, кішка = кішки, σκύλος = σκύλου
    سيارتي = السيارة, كتاب = بالكتاب, مُدَرِّس = المدرسون, أسكن = تسكن, किताब = किताबें, लड़का = लड़कों, בית = בבית
    고양이 = 고양이가, 집에 = 집은, サーバー = サーバ, ｻｰﾊﾞｰ = サーバー`),
)('%s meets %s', (a, b) => {
  expect(shared(a, b)).toBeGreaterThan(0);
});

test.each([
  "What was it that you didn't do?",
  'Was ist das, und wo war die?',
  "Qu'est-ce que c'est pour vous ?",
  '¿Qué es eso y dónde está?',
  'Co to jest i gdzie to było?',
  'Mikä se on ja missä?',
  'Bu ne ve nerede?',
  'Что это и где оно?',
  'ما هذا وأين هو؟',
  'यह क्या है और कहाँ है?',
  '这是什么？你在哪里？',
  'それは何ですか？',
  '그것은 무엇입니까?',
  'นี้คืออะไรครับ',
])('function words give no terms: %s', (text) => {
  expect(termsOf(text)).toEqual([]);
});

describe.each([
  [
    'German',
    'Wir sind letztes Jahr in eine kleinere Wohnung gezogen.|Meine Katzen fressen nur Trockenfutter.|Ich habe ein rotes Fahrrad gekauft.',
    'Welche Wohnungen hatten wir?|Was frisst die Katze?|Was wollte ich kaufen?',
  ],
  [
    'French',
    "J'habite près de la gare.|Mes enfants apprennent le piano.|Je suis allergique aux noisettes.",
    'Où habitons-nous ?|Que fait mon enfant ?|Quelles sont mes allergies ?',
  ],
  [
    'Spanish',
    'Trabajo en un hospital.|Mi perra se llama Luna.|Compré dos billetes a Lima.',
    '¿Dónde trabajaba yo?|¿Cómo son mis perros?|¿Qué hemos comprado?',
  ],
  [
    'Polish',
    'Mieszkam w Gdańsku.|Mój kot nie lubi ryb.|Kupiłem nowy samochód.',
    'Gdzie mieszkamy?|Co jest z moim kotem?|Jaki jest kolor samochodu?',
  ],
  [
    'Finnish',
    'Asun Tampereella.|Koirani on musta.|Ostin uuden auton.',
    'Missä sinä asut?|Mikä on koiran nimi?|Mitä autossa on?',
  ],
  [
    'Turkish',
    "İzmir'de çalışıyorum.|Kedimin adı Pamuk.|Arabayı geçen yıl sattım.",
    'Nerede çalıştım?|Kediler nasıl?|Arabam nerede?',
  ],
  [
    'Russian',
    'Я работаю в больнице.|У моей собаки аллергия.|Мы купили квартиру.',
    'Где он работал?|Что с собакой?|Сколько комнат в квартире?',
  ],
  ['Arabic', 'أعمل في المستشفى.|سيارتي زرقاء.|اشتريت كتابين أمس.', 'أين مستشفى المدينة؟|ما لون السيارة؟|أين الكتاب؟'],
  ['Hindi', 'मैं पुणे में रहता हूँ।|मेरे पास दो बिल्लियाँ हैं।|मुझे किताबें पसंद हैं।', 'वह कहाँ रहती है?|बिल्ली का नाम क्या है?|कौन सी किताब?'],
  ['Chinese', '我对花生过敏。|我的猫叫小白。|我们下个月搬到上海。', '我对什么过敏？|猫的名字是什么？|什么时候搬家？'],
  [
    'Japanese',
    '私は大阪に住んでいます。|りんごが好きです。|データベースを移行しました。',
    'どこに住んでいますか？|りんごはどうですか？|どのデータですか？',
  ],
  [
    'Korean',
    '저는 부산에 살아요.|강아지가 아파요.|회의는 금요일입니다.',
    '부산은 어때요?|강아지는 어디에 있어요?|회의가 언제예요?',
  ],
  ['Thai', 'ฉันแพ้ถั่วลิสง|แมวของฉันชื่อส้ม|ผมทำงานที่โรงพยาบาล', 'ฉันแพ้อะไร|แมวอยู่ที่ไหน|คุณทำงานที่ไหน'],
])('in %s', (_, said, asked) => {
  const answers = said.split('|');
  test.each(asked.split('|').map((question, at) => [question, at]))('%s finds its answer alone', (question, at) => {
    const matches = answers.map((answer) => shared(question, answer) > 0);
    expect(matches).toEqual(answers.map((_, other) => other === at));
  });
});

test('plain English gives one term a word', () => {
  expect(termsOf('The painters were painting')).toEqual(['painter', 'paint'].map(hashTerm));
});

test('hashes stay as stored indexes know them', () => {
  expect(['run', '2 hour', '猫'].map(hashTerm)).toEqual([418203854, 1522330371, 1013105405]);
});

test('words lie in order, on whole characters, and hold all the terms', async () => {
  const text = fc.oneof(
    fc.string({ unit: 'binary', size: 'medium' }),
    fc.string({ unit: fc.constantFrom(..."aB2 .-_'’,é猫の𠮷ก้가я") }),
  );
  await fc.assert(
    fc.property(text, (text) => {
      const words = wordsOf(text);
      expect(words.flatMap(({ terms }) => terms)).toEqual(termsOf(text));
      for (const [at, { start, end }] of words.entries()) {
        expect(start).toBeGreaterThanOrEqual(words[at - 1]?.end ?? 0);
        expect(end).toBeGreaterThan(start);
        expect(text.slice(start, end).isWellFormed()).toBe(true);
      }
    }),
    { seed: 1, numRuns: 2000 },
  );
});

test.each(['a', '汉字', 'a.', 'aB1', 'ก้', 'я'])('a long run of %s gives a bounded number of terms', (unit) => {
  expect(termsOf(unit.repeat(200_000 / unit.length)).length).toBeLessThanOrEqual(400_000);
});
