// Fits the statement classifier and the language check, and writes their weights into core.
// --data names the folder of data sets. With --validate it writes nothing, and measures them on text that they were not fitted on.

import { parseArgs } from 'node:util';
import { createLanguageCheck } from '../../../../packages/core/src/statements/classifier/language.ts';
import { LinearModel } from '../../../../packages/core/src/statements/classifier/linear-model.ts';
import { table } from '../measure/table.ts';
import { FOREIGN_SOURCES, readExamples, readForeignLines, TURN_SOURCES } from './examples.ts';
import { validateBySource } from './held-out.ts';

import { fitLanguageModel } from './language-model.ts';
import { asIfPasted, labelCoding, labelPublicSets, loadCoding } from './real-text.ts';
import { bagsMadeUpFrom, bagsOfExample, bagsOfMessage, fitStatementModel } from './statement-model.ts';
import { fitTurnModel, turnsIn, validateTurnModel } from './turn-model.ts';
import { folds, shareOf } from './validation.ts';
import { wordDirections } from './word-vectors.ts';
import { writeModel } from './write-model.ts';

const FOLDS = 5;

const { values: options } = parseArgs({ options: { data: { type: 'string' }, validate: { type: 'boolean' } } });
const corpus = readExamples();
const examples = corpus.filter(({ source }) => !TURN_SOURCES.has(source));
const { foreignExamples = [], englishExamples = [] } = Object.groupBy(examples, ({ source }) =>
  FOREIGN_SOURCES.has(source) ? 'foreignExamples' : 'englishExamples',
);
const english = englishExamples.map(({ text }) => text);
// Another script is known without a model.
const foreign = [
  ...readForeignLines(),
  ...foreignExamples.map(({ text }) => text).filter((text) => !/[\u3000-\u9fff]/.test(text)),
];
const development = examples.filter(({ source }) => source === 'development');
const vectors = wordDirections();

function validateLanguages(): string {
  // Fitted on few examples, so that its words are the common ones and not those of the lines under test.
  const vocabulary = new LinearModel(fitStatementModel(development.flatMap(bagsOfExample), vectors));
  const lines = [
    ...english.map((text) => ({ text, isForeign: false })),
    ...foreign.map((text) => ({ text, isForeign: true })),
  ];
  const outcomes = folds(lines, FOLDS).flatMap(({ held, rest }) => {
    const texts = (wanted: boolean): string[] =>
      rest.flatMap(({ text, isForeign }) => (isForeign === wanted ? text : []));
    const check = createLanguageCheck(
      new LinearModel(fitLanguageModel(texts(false), texts(true), vocabulary)),
      vocabulary,
    );
    return held.map(({ text, isForeign }) => ({ isForeign, isRight: check({ content: text }) === isForeign }));
  });
  const row = (name: string, wanted: boolean): (string | number)[] => {
    const hits = outcomes.filter(({ isForeign }) => isForeign === wanted).map(({ isRight }) => isRight);
    return [name, hits.length, shareOf(hits)];
  };
  return table(
    ['Language, cross-validated', 'Messages', 'Recognised, %'],
    [row('English', false), row('Other, in Latin script', true)],
  );
}

const histories = await loadCoding(options.data);
const typed = labelPublicSets(options.data);

const turns = turnsIn(corpus, [...labelCoding(histories), ...typed], options.data);

if (options.validate) {
  console.log(validateTurnModel(turns, vectors));
  console.log(await validateBySource({ examples, histories, typed, vectors }));
  console.log(validateLanguages());
} else {
  const real = [...labelCoding(histories), ...asIfPasted(histories), ...typed];
  const invented = [...examples.flatMap(bagsOfExample), ...bagsMadeUpFrom(examples)];
  const statements = fitStatementModel([...invented, ...real.flatMap(bagsOfMessage)], vectors);
  writeModel('statements/classifier', 'turn', fitTurnModel(turns, vectors), 'classifier/main.ts');
  writeModel('statements/classifier', 'statement', statements, 'classifier/main.ts');
  writeModel(
    'statements/classifier',
    'language',
    fitLanguageModel(english, foreign, new LinearModel(statements)),
    'classifier/main.ts',
  );
}
