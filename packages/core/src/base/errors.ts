/** New codes may be added, so give a `switch` over these a default case. */
export type MemoryErrorCode =
  | 'INVALID_INPUT'
  | 'TOO_LARGE'
  | 'NOT_FOUND'
  | 'ID_CONFLICT'
  | 'CLOSED'
  | 'STORE_UNAVAILABLE'
  | 'STORE_FULL'
  | 'STORE_READ_ONLY'
  | 'STORE_CORRUPT'
  | 'STORE_FOREIGN'
  | 'STORE_TOO_NEW'
  | 'MODEL_UNAVAILABLE';

const marker = Symbol.for('verbatim-memory.error');

/**
 * What every call throws or rejects with. Its message gives the cause and the remedy.
 *
 * @example
 * try {
 *   await scope.remember(message);
 * } catch (error) {
 *   if (!MemoryError.isInstance(error) || error.code !== 'INVALID_INPUT') throw error;
 *   console.error(error.field, error.message);
 * }
 */
export class MemoryError extends Error {
  /** Always `MemoryError`. */
  override readonly name: string = 'MemoryError';
  /** The kind of failure, to branch on. */
  readonly code: MemoryErrorCode;
  /** For `INVALID_INPUT` and `TOO_LARGE`, the argument or option at fault, such as `messages[2].role`. */
  readonly field: string | undefined;

  constructor(code: MemoryErrorCode, message: string, options?: { cause?: unknown; field?: string }) {
    super(message, options);
    this.code = code;
    this.field = options?.field;
    Object.defineProperty(this, marker, { value: true });
  }

  /** Unlike `instanceof`, this holds when two copies of the package are installed. */
  static isInstance(error: unknown): error is MemoryError {
    return typeof error === 'object' && error !== null && marker in error;
  }
}

export function describeError(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
