/**
 * An extractor that answers by a message's text, and quotes all of it unless told otherwise. Its `replaces` and
 * `withdraws` are given as words of known statements. It leaves any other message to the built-in reading.
 */
export function scriptedExtractor(script) {
  const calls = [];
  const extractor = (message, context) => {
    calls.push({ ...message, ...context });
    const idsOf = (words) => words?.map((each) => context.known.find(({ quote }) => quote.includes(each))?.id ?? each);
    if (!script[message.content]) return null;
    return [script[message.content]].flat().map((labels) => ({
      quote: message.content,
      category: 'personal',
      ...labels,
      replaces: idsOf(labels.replaces),
      withdraws: idsOf(labels.withdraws),
    }));
  };
  return Object.assign(extractor, { calls });
}

export async function statusOf(scope, words) {
  const { statements } = await scope.statements({ limit: 1000 });
  return statements.find(({ quote }) => quote.includes(words))?.status;
}
