import type { PackedModel } from '../../../../packages/core/src/statements/classifier/linear-model.ts';

const LARGEST_STEPS = 126;

/** Each feature's weights as a model's file holds them. */
export function pack(weights: ReadonlyMap<number, number[]>, outputs: number): PackedModel {
  let largest = 0;
  for (const own of weights.values()) largest = Math.max(largest, ...own.map(Math.abs));
  const step = Number((largest / LARGEST_STEPS).toPrecision(4));
  const records = [...weights].flatMap(([feature, own]) => {
    const pairs = own.flatMap((weight, output) =>
      Math.abs(weight) > step / 2 ? [output, Math.round(weight / step)] : [],
    );
    if (pairs.length === 0) return [];
    const record = Buffer.from([0, 0, 0, 0, pairs.length / 2, ...pairs]);
    record.writeInt32LE(feature);
    return [record];
  });
  return { outputs, features: records.length, step, records: Buffer.concat(records).toString('base64') };
}
