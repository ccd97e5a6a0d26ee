import type { Detector } from './detect/claim.ts';

let loading: Promise<Detector> | undefined;

/** The cues and the weights stay out of a process that only recalls. */
export function loadDetector(): Promise<Detector> {
  loading ??= import('./detect/detector.ts').then((module) => module.createDetector());
  return loading;
}
