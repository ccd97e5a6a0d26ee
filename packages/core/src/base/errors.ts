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

export class MemoryError extends Error {
  override readonly name: string = 'MemoryError';
  readonly code: MemoryErrorCode;

  constructor(code: MemoryErrorCode, message: string, options?: { cause?: unknown }) {
    super(message, options);
    this.code = code;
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
