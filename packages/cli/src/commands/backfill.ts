import type { BackfillEstimate, BackfillResult, Scope } from '@verbatim-memory/core';
import { createModelExtractor, type ExtractorUsage } from '@verbatim-memory/core/adapter';
import { type Command, InvalidArgumentError } from 'commander';
import { chatCompletions } from '../chat-completions.ts';
import { withScope } from '../open-scope.ts';
import { plural } from '../plural.ts';
import { printError, printNote, printResult, printWarning, printWarnings } from '../terminal/output.ts';
import { percent, showProgress } from '../terminal/progress.ts';
import { addExamples, type GlobalFlags, settingsOf, wholeNumber, withoutCreating } from './shared.ts';

interface BackfillFlags extends GlobalFlags {
  baseUrl: URL;
  model: string;
  dryRun?: boolean;
  timeout?: number;
}

/** A weak model may earn a warning for every message. */
const WARNINGS_SHOWN = 10;

export function addBackfill(program: Command): void {
  const command = program
    .command('backfill')
    .description('have a language model label the stored messages')
    .requiredOption('--extract', 'label the messages that no extractor has seen')
    .requiredOption('--base-url <url>', 'an OpenAI-compatible address; VERBATIM_MODEL_KEY holds its key', webAddress)
    .requiredOption('--model <name>', 'the model to ask there')
    .option('--timeout <seconds>', 'how long the model may take for each message (default: 30)', wholeNumber)
    .option('--dry-run', 'only say how many calls and tokens it would take')
    .action(() => backfill(command.optsWithGlobals<BackfillFlags>()));
  addExamples(command, [
    'verbatim backfill --extract --base-url http://localhost:11434/v1 --model qwen3:14b',
    'verbatim backfill --extract --base-url https://api.openai.com/v1 --model gpt-5-mini --dry-run',
  ]);
}

function webAddress(text: string): URL {
  const url = URL.parse(text);
  if (url && /^https?:$/.test(url.protocol)) return url;
  throw new InvalidArgumentError('Use an address such as http://localhost:11434/v1.');
}

async function backfill(flags: BackfillFlags): Promise<void> {
  const used = { calls: 0, inputTokens: 0, outputTokens: 0 };
  const onUsage = ({ inputTokens = 0, outputTokens = 0 }: ExtractorUsage): void => {
    used.calls++;
    used.inputTokens += inputTokens;
    used.outputTokens += outputTokens;
  };
  const model = chatCompletions(flags.baseUrl, flags.model, process.env.VERBATIM_MODEL_KEY);
  const options = {
    extractor: createModelExtractor(model, { onUsage }),
    modelTimeout: flags.timeout && 1000 * flags.timeout,
  };
  const { estimate, result } = await withScope(withoutCreating(settingsOf(flags)), options, (scope) =>
    label(scope, flags),
  );
  if (flags.dryRun && estimate) return printResult(flags, { estimate }, () => [describe(estimate)]);
  if (!result || !estimate) {
    process.exitCode = 130;
    return printNote('Stopped. What was labelled is kept, and the same command goes on from there.');
  }

  const { extracted = 0, withdrawn = [], warnings = [] } = result;
  printWarnings(warnings.slice(0, WARNINGS_SHOWN));
  if (warnings.length > WARNINGS_SHOWN) printWarning(`${warnings.length - WARNINGS_SHOWN} more, which --json lists.`);
  await printResult(flags, { estimate, extracted, withdrawn, used, warnings }, () => [
    `Labelled ${plural(extracted, 'message')} in ${plural(used.calls, 'call')}, with ${plural(used.inputTokens, 'token')} in and ${used.outputTokens.toLocaleString('en-US')} out.`,
    ...(withdrawn.length > 0
      ? [`Withdrew ${plural(withdrawn.length, 'statement')}: see verbatim statements --status withdrawn.`]
      : []),
  ]);
  const left = estimate.messages - extracted;
  if (left > 0) printError(`${plural(left, 'message')} kept the built-in labels. Run this again to retry.`);
}

function describe({ messages, calls, tokens }: BackfillEstimate): string {
  return `${plural(messages, 'message')} to label: ${plural(calls, 'call')}, and about ${plural(tokens, 'token')} sent.`;
}

/** There is no result if it was stopped, by Ctrl-C or as a dry run. */
async function label(
  scope: Scope,
  flags: BackfillFlags,
): Promise<{ estimate?: BackfillEstimate; result?: BackfillResult }> {
  const stop = new AbortController();
  process.once('SIGINT', () => stop.abort());
  let estimate: BackfillEstimate | undefined;
  const result = await scope
    .backfill({
      extract: true,
      signal: stop.signal,
      onEstimate(given) {
        estimate = given;
        if (flags.dryRun) stop.abort();
        else printNote(describe(given));
      },
      onProgress: ({ done, total }) =>
        showProgress(() => `Labelling ${plural(total, 'message')}: ${percent(done, total)}`),
    })
    .catch((error: unknown) => (stop.signal.aborted ? undefined : Promise.reject(error)));
  return { estimate, result };
}
