// What providers say in `providerOptions` and `providerMetadata`. Each files it under its own name, or its host's.

export type ProviderData = Record<string, Record<string, unknown> | undefined>;

function fieldsOf(data: ProviderData | undefined): Record<string, unknown>[] {
  return Object.values(data ?? {}).map((fields) => fields ?? {});
}

function firstString(data: ProviderData | undefined, names: readonly string[]): string | undefined {
  const values = fieldsOf(data).flatMap((fields) => names.map((name) => fields[name]));
  return values.find((value): value is string => typeof value === 'string' && value !== '');
}

/** Claude's reasoning, from whichever host. Other providers' is not bound to the prompt, and may not be left out. */
export function isSigned(data: ProviderData | undefined): boolean {
  const { google: _gemini, ...others } = data ?? {};
  return fieldsOf(others).some((fields) => (fields.signature ?? fields.redactedData ?? fields.redactedContent) != null);
}

/** Marks a text part as the provider's summary of the chat so far. */
export function isCompaction(data: ProviderData | undefined): boolean {
  return fieldsOf(data).some((fields) => fields.type === 'compaction');
}

export function isCacheMark(data: ProviderData | undefined): boolean {
  return fieldsOf(data).some((fields) => (fields.cacheControl ?? fields.cache_control ?? fields.cachePoint) != null);
}

/** The id of the history that the provider holds, if a request's options go on from one. */
export function continuedId(options: ProviderData | undefined): string | undefined {
  return firstString(options, ['previousResponseId', 'previousInteractionId', 'conversation']);
}

/** What the next request would name to go on from this response, if its provider can keep the history. */
export function responseIdOf(
  options: ProviderData | undefined,
  response: { id?: string | undefined; providerMetadata?: ProviderData },
): string | undefined {
  // A conversation keeps its id from turn to turn.
  const named =
    firstString(options, ['conversation']) ?? firstString(response.providerMetadata, ['responseId', 'interactionId']);
  const canContinue = continuedId(options) !== undefined || response.id?.startsWith('resp_');
  return named ?? (canContinue ? response.id : undefined);
}
