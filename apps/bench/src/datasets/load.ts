import { existsSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { readBeam } from './beam.ts';
import { findFiles, readJson } from './files.ts';
import type { Dataset } from './history.ts';
import { type LocomoSample, readLocomo } from './locomo.ts';
import { type LongMemEvalSample, readLongMemEval } from './longmemeval.ts';

const BEAM_QUESTIONS = join('probing_questions', 'probing_questions.json');

/**
 * Finds the data sets anywhere under a folder, laid out as their authors publish them: LoCoMo's `locomo*.json`, and
 * BEAM's folders that each hold `chat.json` and `probing_questions/`.
 */
export function loadDatasets(folder: string | undefined): Dataset[] {
  const locomo = findFiles(folder, /(^|\/)locomo[^/]*\.json$/).flatMap((file) =>
    readJson<LocomoSample[]>(file).map(readLocomo),
  );
  const beam = findFiles(folder, /(^|\/)chat\.json$/)
    .filter((file) => existsSync(join(dirname(file), BEAM_QUESTIONS)))
    .map((file) => {
      const chat = dirname(file);
      const id = `${basename(dirname(chat))}-${basename(chat)}`;
      return readBeam(id, readJson(file), readJson(join(chat, BEAM_QUESTIONS)));
    });
  const datasets = [
    { name: 'LoCoMo', histories: locomo },
    { name: 'BEAM', histories: beam },
  ].filter(({ histories }) => histories.length > 0);
  if (datasets.length === 0) throw new Error(`Found neither a locomo*.json nor a BEAM chat.json under ${folder}.`);
  return datasets;
}

/**
 * LongMemEval's S set, `longmemeval_s*.json` or `.json.gz`. It has no histories if the folder lacks it.
 * Each question has a long history of its own, so only the benchmarks that need it load it.
 */
export function loadLongMemEval(folder: string | undefined): Dataset {
  const histories = findFiles(folder, /(^|\/)longmemeval[_-]s[^/]*\.json(\.gz)?$/)
    .flatMap((file) => readJson<LongMemEvalSample[]>(file).map(readLongMemEval))
    .filter(({ questions }) => questions.length > 0);
  return { name: 'LongMemEval', histories };
}
