import { listOf, setOf } from '../../text/characters/fold.ts';
import { hashText } from '../../text/characters/hash.ts';
import { stemEnglish } from '../../text/english/stems.ts';

/** Words that tell how a clause stands to what was said before. One bit each. */
export const Cue = {
  /** Something went from one state to another. */
  change: 0x1,
  /** The speaker takes something back. */
  rethink: 0x2,
  /** A milder sign of that, which also opens many a plain remark. */
  objection: 0x4,
  now: 0x8,
  /** What follows has ended. */
  ending: 0x10,
  /** What comes before has ended. */
  gone: 0x20,
  /** What is denied once held. */
  anymore: 0x40,
  instead: 0x80,
  addition: 0x100,
  past: 0x200,
  /** It holds for one time only. */
  occasion: 0x400,
  still: 0x800,
  /** It has not happened yet. */
  intent: 0x1000,
  habit: 0x2000,
  /** A count that keeps growing. */
  total: 0x4000,
  everything: 0x8000,
  /** No word gives this one: the clause follows a label and a colon, so it may be another's words. */
  introduced: 0x10000,
} as const;

/** The cues that say outright that something has changed. */
export const ANNOUNCES: number = Cue.change | Cue.rethink | Cue.ending | Cue.gone | Cue.anymore | Cue.instead;

/** With these, the ones that only hint at it. */
export const MAY_ANNOUNCE: number = ANNOUNCES | Cue.now | Cue.objection | Cue.total;

type CueKind = keyof typeof Cue | 'swap' | 'henceforth' | 'noLonger' | 'usedTo' | 'insteadOf' | 'none';

/** Some phrases give two cues. */
export const CUES_OF_KIND: Readonly<Record<CueKind, number>> = {
  ...Cue,
  swap: Cue.change | Cue.ending,
  none: 0,
  henceforth: Cue.now | Cue.habit,
  noLonger: Cue.ending | Cue.anymore,
  usedTo: Cue.ending | Cue.past,
  insteadOf: Cue.instead | Cue.ending,
};

export const CUE_PHRASES: Readonly<Record<Exclude<CueKind, 'introduced'>, string>> = {
  change: `switch, switched, switching, move, moved, moving, change, changed, migrated, upgraded,
    downgraded, rename, renamed, converted, ported, rewrote, rewritten, rebuilt,
    relocated, transferred, bumped, raised, lowered, increased, reduced, extended,
    shortened, postponed, rescheduled, slipped, pushed to, pushed back, brought forward,
    promoted, reassigned, handed, became, shifted, grown, went from, gone from,
    went over, gone over, went back, gone back, go back, went up, gone up,
    went down, gone down, dropped to, cut to, ended up, took over, taken over, took up, joined`,
  swap: 'replace, replaced, swap, swapped, traded',
  rethink: `changed my mind, changed our mind, changed our minds, change of plan, change of plans,
    change of heart, plans changed, scratch that, scrap that, forget that, never mind,
    second thought, second thoughts, on reflection, thinking again, rethink, after all,
    correction, i meant, i misspoke, i was wrong, my mistake, turns out, i know i said`,
  objection: 'actually, sorry, oops, nope, nah, wrong',
  now: 'now, nowadays, these days, currently, new',
  none: 'now that, move on, moving on, move forward, moving forward, to move',
  henceforth: 'from now on, from here on, going forward, for good',
  ending: `stop, stopped, quit, dropped, ditch, ditched, dumped, binned, abandoned, left, sold,
    cancelled, canceled, deleted, removed, uninstalled, scrap, scrapped, killed, axed,
    disabled, gave up, giving up, quitting, given up, gave away, rid of, came off, come off, done with, cut out, ripped, tore out, threw out, phased out, outgrown,
    outgrew, grew out, broke up, split up, stepped down, resigned, retired,
    recovered from, no more, forget, packed in, sacked, fired, finished with`,
  noLonger: 'no longer',
  usedTo: 'used to',
  gone: 'gone, is dead, died, is no more, passed away, fell through',
  anymore: 'anymore, any more, any longer',
  instead: 'instead, in favour of, in favor of',
  insteadOf: 'instead of, rather than, in place of',
  addition: `also, too, as well, another, different, a second, either, added, both, other, extra, additional,
    alongside`,
  past: `ago, back when, back in, originally, previously, formerly, when i, when we, at first,
    my first, my last`,
  occasion: `today, tonight, yesterday, tomorrow, this week, this weekend, this morning,
    this afternoon, this evening, last night, this time, this once, this one,
    for this, for once, for now, right now, just now, temporary, temporarily,
    sometimes, occasionally`,
  still: 'still, as usual, as always, stays, remains, like i said',
  intent: `want to, wants to, plan to, planning, hope, hoping, try, trying, tried, would, id,
    could, i should, we should, meaning to, nearly, almost, thinking`,
  habit: 'every, each, always, never, usually',
  total: 'so far, already, in total, up to, down to',
  everything: 'all, everything, everywhere',
};

type Words = ReadonlySet<string>;
type Stems = ReadonlySet<number>;

const stemsOf = (words: string): Stems => new Set(listOf(words).map((word) => hashText(stemEnglish(word))));

/** After a verb of change, these come before what was left. */
export const LEADS_AWAY: Words = setOf('from off out');
/** After what has ended, these come before what took its place. */
export const LEADS_TO: Words = setOf('to for with into onto by over');
/** Whatever was denied or ended, these start afresh. */
export const STARTS_AFRESH: Words = setOf('and but so because since just only now');
/** These open a remark of their own, with or without a comma. */
export const OPENS_REMARK: Words = setOf('so but because which where');
/** With the negations, these deny what follows. */
export const DENIALS: Words = setOf('without avoid hate dislike');
/** Words that name nothing, though they are no stop words. */
export const FILLERS: Words = setOf(`thing things stuff lot bit way like well kind sort get gets getting go goes went
  back one ones called named pretty quite finally recently lately last next`);
export const IRREGULAR_PASTS: Words = setOf(`went took made saw met found felt came gave bought sold paid spent ran
  wrote ate drank drove flew sent told thought won lost caught wore slept taught grew left`);
/** Besides kin: people, whose affairs are not the speaker's. */
export const PEOPLE: Words = setOf(`colleague coworker boss mate buddy client customer competitor vendor
  supplier someone somebody everyone people guy`);

/** A label that ends in one of these, such as "quick update:", brings the speaker's own news. */
export const HERALDS: Words = setOf('news update updates announcement development note reminder');
/** One seldom does these with two things at a time, so a second takes the place of the first. */
export const HOLDS_ONE: Stems = stemsOf(
  'live based work drive prefer favourite favorite name call bank host commute due report weigh earn',
);
/** These hold of any number of things. */
export const HOLDS_MANY: Stems = stemsOf(`like love enjoy hate dislike play speak know own allergic support need want
  read watch visit buy eat learn interested include add`);
/** What a verb of change tells of the speaker, in the words in which it would have been said before. */
export const IMPLIED_VERBS: ReadonlyMap<string, string> = new Map([
  ['move', 'live'],
  ['moved', 'live'],
  ['relocated', 'live'],
  ['joined', 'work'],
  ['switched', 'use'],
  ['migrated', 'use'],
]);
/** After these, "to" comes before a verb. */
export const LEADS_TO_VERB: Words = setOf('want wants going need needs have has had like plan planning decided used');
/** "My flat in Porto" shows where the speaker lives. */
export const HOMES: Words = setOf('home place flat apartment house');
/** Before the name of a thing, these show that the speaker uses it. */
export const SHOWS_USE: Words = setOf('ran run running use using');
/** After the name of a tool, these make a command of it. */
export const SUBCOMMANDS: Words = setOf('install add run test build dev start deploy update upgrade init');
