import type { Classifier } from './classify.ts';

/** Kept, since importing a module again costs as much as reading a message. */
let loading: Promise<Classifier> | undefined;

/** Unpacks the weights on first use, so that a process which only searches never does. */
export function loadClassifier(): Promise<Classifier> {
  loading ??= import('./built-in.ts').then(({ classify }) => classify);
  return loading;
}
