import { overlap, type Span } from '../../../../packages/core/src/base/spans.ts';
import type { Classifier, RatedClause } from '../../../../packages/core/src/statements/classifier/classify.ts';
import { PRIVATE_SUBJECTS, SUBJECTS, subjectBits } from '../../../../packages/core/src/statements/classifier/kinds.ts';
import { isSurely, LIKELY } from '../../../../packages/core/src/statements/classifier/likely.ts';
import { readTogether } from '../../../../packages/core/src/statements/together.ts';
import type { Example } from './examples.ts';
import type { LabelledMessage } from './real-text.ts';
import type { Tags } from './tags.ts';
import { worthOf } from './targets.ts';
import { shareOf } from './validation.ts';

/** A labelled stretch of a message, with what a classifier made of its clauses. */
export interface Finding {
  tags: Tags;
  text: string;
  clauses: RatedClause[];
}

const subjectsOf = ({ others }: Tags): number => subjectBits(...SUBJECTS.filter((subject) => others.has(subject)));
const HEALTH_OR_FOOD = subjectBits('health', 'food');

/** The judgements that the product acts on: what the labels say, and what a clause must show. */
export const JUDGED: Record<string, [isLabelled: (tags: Tags) => boolean, isFound: (clause: RatedClause) => boolean]> =
  {
    Private: [({ others }) => others.has('private'), ({ privacy }) => privacy >= LIKELY.private],
    'In the profile': [
      (tags) => worthOf(tags)[2] > 0.5 && !tags.others.has('private'),
      ({ profile, privacy }) => profile >= LIKELY.inProfile && privacy < LIKELY.private,
    ],
    'Safety fact': [({ kind }) => kind === 'safety', ({ kind }) => kind === 'safety'],
    News: [({ kind }) => kind === 'news', ({ news }) => news >= LIKELY.news],
    'Passing state': [({ kind }) => kind === 'state', (clause) => isSurely('state', clause)],
    Over: [({ others }) => others.has('over'), ({ over }) => over >= LIKELY.over],
    Forget: [({ kind }) => kind === 'forget', (clause) => isSurely('forget', clause)],
    'Taken back': [({ kind }) => kind === 'retract', (clause) => isSurely('retract', clause)],
    Borrowed: [({ kind }) => kind === 'borrowed', (clause) => isSurely('borrowed', clause)],
    'A private subject': [
      (tags) => (subjectsOf(tags) & PRIVATE_SUBJECTS) > 0,
      ({ subjects }) => (subjects & PRIVATE_SUBJECTS) > 0,
    ],
    'Health or food': [
      (tags) => (subjectsOf(tags) & HEALTH_OR_FOOD) > 0,
      ({ subjects }) => (subjects & HEALTH_OR_FOOD) > 0,
    ],
  };

export function findingsIn(labelled: Example | LabelledMessage, classify: Classifier): Finding[] {
  const { text } = labelled;
  const message = { content: text };
  const { clauses: rated, whole } = classify(message, 'user');
  const clauses = readTogether(message, rated, whole);
  const within = (tags: Tags, span: Span): Finding => ({
    tags,
    text: text.slice(span.start, span.end),
    clauses: clauses.filter((clause) => overlap(clause, span)),
  });
  if ('sentences' in labelled)
    return labelled.sentences.flatMap((each) => (typeof each.tags === 'string' ? [] : within(each.tags, each)));
  return labelled.voice === 'user' ? [within(labelled, labelled.part ?? { start: 0, end: text.length })] : [];
}

/** For each judgement: how many have the label, the share of those that is found, and that of the others. */
export function rowsOf(findings: readonly Finding[]): (string | number)[][] {
  return Object.entries(JUDGED).map(([name, [isLabelled, isFound]]) => {
    const { yes = [], no = [] } = Object.groupBy(findings, ({ tags }) => (isLabelled(tags) ? 'yes' : 'no'));
    const found = (some: Finding[]): string => shareOf(some.map(({ clauses }) => clauses.some(isFound)));
    return [name, yes.length, found(yes), found(no)];
  });
}
