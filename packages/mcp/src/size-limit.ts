/** Claude Code refuses a result of over 25,000 of its model's tokens, which may be 1.7 times as many as ours. */
export const MAX_BUDGET = 12_000;

/** Gemini CLI cuts a result at 40,000 characters, and Codex at about as many bytes. */
export const MAX_RESULT_BYTES = 36_000;

/**
 * Asks again for a smaller amount, of tokens or of messages, until the text fits. A host that cut it would leave its
 * block open, and lose what follows the block.
 */
export async function withinLimit(
  amount: number,
  textFor: (amount: number) => Promise<string>,
  maxBytes: number = MAX_RESULT_BYTES,
): Promise<string> {
  const text = await textFor(amount);
  const bytes = Buffer.byteLength(text);
  if (bytes <= maxBytes || amount <= 1) return text;
  return withinLimit(Math.max(1, Math.floor((0.9 * amount * maxBytes) / bytes)), textFor, maxBytes);
}
