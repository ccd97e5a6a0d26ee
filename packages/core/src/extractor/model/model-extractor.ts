import { checkFunction, optional } from '../../base/fields.ts';
import type { BatchExtractor, Extractor, ExtractorMessage } from '../../base/types/extractor.ts';
import { loadClassifier } from '../../statements/classifier/load.ts';
import { isSmallTalk } from '../../text/small-talk.ts';
import { wordsOf } from '../../text/words.ts';
import { INSTRUCTIONS, SCHEMA } from './instructions.ts';
import { parseAnswer } from './parse.ts';
import { promptFor } from './prompt.ts';
import { withSecondOpinion } from './second-opinion.ts';

/** What a language model is to be sent. */
export interface ModelRequest {
  /** The instructions, which are the same for every call. */
  system: string;
  /** The user's message. */
  prompt: string;
  /** The JSON Schema of the answer, which is the same for every call. */
  schema: Record<string, unknown>;
  /** Aborts when the time is up. */
  signal: AbortSignal;
}

export interface ModelAnswer extends Omit<ExtractorUsage, 'messages'> {
  /** JSON, as text or parsed. */
  output: unknown;
}

/** What one call of the model took. */
export interface ExtractorUsage {
  /** How many messages it was asked about. */
  messages: number;
  /** As the provider counts them, if it says. */
  inputTokens: number | undefined;
  /** As the provider counts them, if it says. */
  outputTokens: number | undefined;
}

/** In characters. A longer message is mostly a paste, and would cost more than all the rest of its chat. */
const LONGEST_MESSAGE = 8000;

/** Only a person's own words are worth a call, and not their thanks or greetings. */
function wants({ role, content, origin }: ExtractorMessage): boolean {
  const isPerson = role === 'user' && (origin === undefined || origin === 'note');
  return isPerson && content.length <= LONGEST_MESSAGE && !isSmallTalk(content, wordsOf(content));
}

/** An extractor from any way of calling a language model. It holds the prompt, the schema and the reading of answers. */
export function createModelExtractor(
  generate: (request: ModelRequest) => Promise<ModelAnswer>,
  options: { onUsage?: ((usage: ExtractorUsage) => void) | undefined } = {},
): Extractor {
  const onUsage = optional(options.onUsage, 'options.onUsage', checkFunction<(usage: ExtractorUsage) => void>);
  const batch: BatchExtractor = {
    wants,
    textOf: (asked) => INSTRUCTIONS + JSON.stringify(SCHEMA) + promptFor(asked),
    async extract(asked, { signal }) {
      const { output, ...tokens } = await generate({
        system: INSTRUCTIONS,
        prompt: promptFor(asked),
        schema: SCHEMA,
        signal,
      });
      onUsage?.({ messages: asked.messages.length, ...tokens });
      const classify = await loadClassifier();
      const lists = parseAnswer(output, asked);
      return asked.messages.map((message, at) => withSecondOpinion(message, lists[at] ?? [], classify));
    },
  };
  const extractor: Extractor = async (message, { chat = [], known = [], timeZone = 'UTC', signal }) => {
    if (!wants(message)) return null;
    const [statements = null] = await batch.extract({ messages: [{ ...message, chat }], known, timeZone }, { signal });
    return statements;
  };
  return Object.assign(extractor, { batch });
}
