import { invalid, isRecord, tooLarge } from '../../base/fields.ts';
import { MAX_METADATA_BYTES, MAX_METADATA_DEPTH } from '../../base/limits.ts';

/** Refuses what JSON would change or drop, other than an `undefined` property. Gives the JSON text. */
export function checkMetadata(value: unknown, name: string): string {
  if (!isPlainObject(value)) throw invalid(name, 'must be a plain object');
  const overLimit = (): Error => tooLarge(name, 'is over 64 KiB as JSON; keep large data elsewhere and store its key');
  let values = 0;
  const visit = (item: unknown, path: string, depth: number): void => {
    if (++values > MAX_METADATA_BYTES) throw overLimit();
    if (depth > MAX_METADATA_DEPTH) throw invalid(name, `is circular, or nested over ${MAX_METADATA_DEPTH} deep`);
    if (Array.isArray(item)) {
      for (const [index, child] of item.entries()) visit(child, `${path}[${index}]`, depth + 1);
    } else if (isPlainObject(item)) {
      for (const [key, child] of Object.entries(item)) {
        if (child !== undefined) visit(child, `${path}.${key.slice(0, 80)}`, depth + 1);
      }
    } else if (!(item === null || typeof item === 'string' || typeof item === 'boolean' || Number.isFinite(item))) {
      throw invalid(path, 'must be JSON: a string, finite number, boolean, null, array or plain object');
    }
  };
  visit(value, name, 0);
  const json = JSON.stringify(value);
  if (Buffer.byteLength(json) > MAX_METADATA_BYTES) throw overLimit();
  return json;
}

/** By the length of the prototype chain, so that an object from another realm passes too. */
function isPlainObject(value: unknown): value is Record<string, unknown> {
  if (!isRecord(value)) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === null || Object.getPrototypeOf(prototype) === null;
}
