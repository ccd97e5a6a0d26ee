import { setOf } from '../characters/fold.ts';
import { classes, type WordClass } from './word-classes.ts';

/**
 * Signs of how long a clause holds. None decides anything: the statement classifier fits a weight
 * for each kind, so that what it learns of "whenever" holds for "every time". Fit it again after
 * any change here.
 */
export const LASTING_CUES = {
  always: `always, never, ever, whenever, every time, each time, any time, anytime, at all times,
    in all cases, no matter, under no circumstances, everywhere, consistently, without exception,
    make sure you always, make sure you never, ensure you always, ensure you never, that you always,
    that you never, can you always, could you always, would you always, if you always`,
  blame: 'you never, you always, youre always, you keep, you still, you dont ever, you just dont',
  news: `died, passed away, fired, sacked, laid off, redundant, hired, promoted, resigned, retired,
    graduated, engaged, married, divorced, separated, broke up, split up, pregnant, expecting, born,
    twins, baby, adopted, diagnosed, hospital, surgery, arrested, evicted, bankrupt, moved to`,
  henceforth: `from now on, from here on, going forward, moving forward, in future, in the future,
    next time, henceforth, from this point, for future, all future, all my future, no more, anymore`,
  usually: `in general, generally, as a rule, by default, usually, normally, typically, tend to,
    most of the time, mostly, ideally, in principle, as a habit, regularly`,
  every: 'every, each, all, any, everything, anything, everyone, only',
  rule: `rule, rules, convention, conventions, guideline, guidelines, policy, principle, practice,
    practices, standard, standards, source of truth, workflow, philosophy, invariant, claude.md,
    agents.md, cursorrules`,
  duty: `should, shouldnt, must, mustnt, ought, supposed to, meant to, has to, have to, needs to,
    expected, required, make sure, ensure, be sure, important, critical, allowed, forbidden`,
  ban: 'dont, do not, stop, avoid, quit, no need, dont want, do not want, not want, rather not',
  wish: `i want, we want, i prefer, we prefer, id prefer, would prefer, id rather, would rather,
    i like, we like, i expect, id like, would like, prefer`,
  contrast: 'instead, instead of, rather than, but rather, in favor of, in favour of, not just',
  reason: `because, since, thats why, that is why, so that, this way, that way, the reason, on purpose,
    deliberately, intentionally, explicitly, by design, otherwise, given`,
  aim: `the goal, our goal, the idea, the point, the purpose, the aim, aims, the focus, the plan,
    designed, intended, the vision`,
  choice: `decided, decision, chose, chosen, go with, going with, stick with, settled, agreed,
    lets use, lets keep, lets call, we use, were using, we are using, well use, we dont, we do not`,
  ours: `this project, this repo, this codebase, this app, our project, our codebase, our team,
    our users, the project, the repo, the codebase, the team, in production`,
  told: `i told you, i said, as i said, ive told you, i already, keep telling, remember,
    keep in mind, bear in mind, note that, be aware, fyi, for context, for reference`,
  fornow: `for now, right now, this time, this one, just this, at the moment, for the moment, today,
    tonight, yet, first, quickly, real quick, temporarily, for this, in this case`,
  pointing: 'this, that, these, those, here, above, below, the following, the same, the other',
  trouble: `still, again, error, errors, fails, failed, failing, broken, bug, issue, wrong, crash,
    doesnt work, not working, isnt working, weird, stuck, missing`,
  seen: `i see, i noticed, i just, i tried, i ran, i got, i get, im getting, im seeing, i found,
    it seems, seems, looks like, it looks, appears, you just, you didnt, you did, you forgot`,
  doubt: `i think, i guess, i feel, i believe, i wonder, maybe, probably, perhaps, not sure, might,
    what if, i was thinking, im thinking, thinking of, thinking about`,
  errand: `commit, push, pr, merge, rebase, rerun, check, review, investigate, look, continue,
    proceed, resume, go ahead, try, fix, update, todo`,
  reply: `answer, answers, reply, replies, respond, response, responses, explain, explanations,
    talk to me, speak to me, with me, ask me, tell me, give me, show me, address me`,
  naming: `my name, name is, names, call me, calls me, i go by, address me as, surname, nickname,
    pronouns, pronounced`,
  limit: `cant, cannot, can only, only have, dont have, do not have, unable, not allowed, no car,
    afford, tight, budget, have no, dont own, dont eat, dont drink, dont drive, without`,
} as const;

/** A message that opens like this gives a model a part to play, as a program's prompt does. */
export const CASTING = {
  casting: `you are a, you are an, you are the, youre a, youre an, act as, i want you to act,
    you will be, you will act, your task, your job, your role, ignore all previous`,
} as const;

export const GREETINGS: ReadonlySet<string> = setOf(
  'hi hey hello hiya howdy good morning afternoon evening there all everyone',
);

/** What comes before a name. `announcing` does so only after a greeting. */
export const INTRODUCTIONS = {
  naming: 'im, i am, my name is, my names, call me, you can call me, please call me, i go by',
  announcing: 'this is, its, it is',
} as const;

/** A word that no list holds, whatever its ending: Ada, Fred, Kelly. */
export const NAME_CLASSES: ReadonlySet<WordClass> = classes('name', '-ed', '-ly', '-ing');

/** Words that may follow a name in an introduction. */
export const AFTER_A_NAME: ReadonlySet<string> = setOf('by from btw again');

/** Whether a statement that names a date is over once that date is. */
export const TIME_CUES = {
  recurs: `every, each, daily, weekly, monthly, yearly, annual, annually, birthday, anniversary, born,
    mondays, tuesdays, wednesdays, thursdays, fridays, saturdays, sundays, weekdays, weekends,
    mornings, afternoons, evenings, nights`,
  begins: 'starting, as of, since, from now, onward, onwards, going forward',
  thisDay: 'today, tonight, this morning, this afternoon, this evening, due, by, until',
} as const;

/** How a sentence opens when it cannot be read without the one before. */
export const DEPENDENT_OPENERS = {
  pointsBack: `it, its, itll, that, thats, those, they, theyre, he, hes, she, shes, his, her, their,
    them, this is, this should, this way, this means, this will, this was, these are, these should,
    which, same, the same, otherwise, instead`,
  pointsNowhere: `its important, it is important, its critical, it is critical, its essential,
    it is essential, its better, it is better, its best, it is best, its fine to, its ok to,
    it would be, it helps, it bugs me, it annoys me, it bothers me, its a, it is a, this is a,
    this is an, this is my, this is our`,
  qualifies: `except, unless, but only, but not, but never, only if, only when, only on, only for,
    not if, not when, not on, apart from, other than, as long as, provided, just kidding, kidding,
    jk, not really, scratch that, or not`,
} as const;

/** A question that is joined by one of these may put the statement beside it in doubt. */
export const CONTRASTING_JOINERS: ReadonlySet<string> = setOf('but though whereas');
