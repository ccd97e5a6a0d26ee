import { fold, listOf } from '../characters/fold.ts';

/**
 * The few things that are recognised in languages other than English: an instruction on how to
 * reply that holds for good, a name, and an allergy or a diet. One line a language.
 */
const SPACED = {
  always: `toujours, jamais, désormais, dorénavant, à partir de maintenant, à l'avenir,
    siempre, nunca, a partir de ahora, de ahora en adelante,
    sempre, a partir de agora, de agora em diante, daqui pra frente,
    mai, d'ora in poi, da ora in poi,
    immer, nie, niemals, stets, ab jetzt, ab sofort, von nun an, künftig, in zukunft,
    altijd, nooit, voortaan, vanaf nu,
    alltid, altid, aldrig, aldri,
    zawsze, nigdy, od teraz, vždy, vždycky, nikdy,
    her zaman, daima, asla, bundan sonra, hep,
    selalu, mulai sekarang, luôn, từ giờ,
    всегда, никогда, отныне, впредь, завжди, ніколи,
    دائما, أبدا, תמיד, हमेशा, πάντα, 항상, 앞으로, 언제나`,
  reply: `réponds, répondez, réponds-moi, répondez-moi, parle-moi, parlez-moi, écris, écris-moi, tutoie-moi, utilise, n'utilise,
    responde, respóndeme, responda, contesta, contéstame, háblame, escríbeme, usa, uses,
    responde-me, fale, escreva,
    rispondi, rispondimi, parlami, scrivi, usare,
    antworte, antworten, antwort, sprich, schreib, duze, verwende, benutze,
    antwoord, gebruik,
    svara, svar,
    odpowiadaj, pisz, używaj, odpovídej,
    cevap ver, yanıtla, yanıt ver, konuş,
    jawab, jawablah, balas, gunakan, trả lời,
    отвечай, отвечайте, пиши, используй, відповідай,
    أجب, أجبني, ענה, תענה, जवाब, απάντα, 대답해, 대답해줘, 답변해, 답변해줘, 답해줘, 대답해주세요, 답변해주세요`,
  name: `je m'appelle, appelle-moi, me llamo, mi nombre es, llámame, meu nome é, me chamo, chamo-me,
    mi chiamo, ich heiße, mein name ist, ik heet, mijn naam is, jag heter, jeg heter, jeg hedder,
    mam na imię, nazywam się, jmenuji se, benim adım, nama saya, tôi tên là, меня зовут, мене звати,
    اسمي, मेरा नाम, 제 이름은`,
  diet: `suis allergique, suis végétarien, suis végétarienne, suis végane, suis diabétique,
    soy alérgico, soy alérgica, soy vegetariano, soy vegetariana, soy vegano, soy vegana,
    soy celíaco, soy celíaca, soy diabético, soy diabética,
    sou alérgico, sou alérgica, tenho alergia, sou vegetariano, sou vegetariana, sou vegano, sou vegana,
    sono allergico, sono allergica, sono vegetariano, sono vegetariana, sono vegano, sono vegana,
    bin allergisch, bin vegetarier, bin vegetarierin, bin veganer, bin veganerin,
    ben allergisch, ben vegetariër, är allergisk, mam alergię, saya alergi, у меня аллергия`,
} as const;

export type StandingCue = keyof typeof SPACED;

const asSpelt = (phrases: string): string => fold(phrases).replaceAll("'", '');

export const STANDING_CUES: Readonly<Record<StandingCue, string>> = {
  always: asSpelt(SPACED.always),
  reply: asSpelt(SPACED.reply),
  name: asSpelt(SPACED.name),
  diet: asSpelt(SPACED.diet),
};

/** Chinese, Japanese and Thai have no words to look up, so these are looked for in the sentence. */
export const UNSPACED_STANDING_CUES: Readonly<Record<StandingCue, readonly string[]>> = {
  always: listOf('总是 總是 始终 始終 一直 永远 永遠 以后 以後 今后 从现在 いつも 常に 必ず 今後 これから เสมอ'),
  reply: listOf('回答 回复 回覆 答えて 返事して 返信して 話して ตอบ'),
  name: listOf('我叫 我的名字是 私の名前は と申します ผมชื่อ ฉันชื่อ'),
  diet: listOf('过敏。 過敏。 我吃素 アレルギーです アレルギーがあります ベジタリアンです'),
};
