// Written by apps/bench/src/lessons/main.ts.
export const MATCH_WEIGHTS: Readonly<Record<string, number>> = {
  "bias": 1.537,
  "evidence": 1.787,
  "cover": -0.524,
  "messageCover": -2.14,
  "nearbyCover": 2.943,
  "nearness": 2.484,
  "likely": 0.543,
  "sure": 1.317,
  "messageLength": 0.093,
  "unknown": -4.575,
  "matched": 2.234,
  "isTool": 0.367,
  "length": -0.211,
  "rareness": 4.512,
  "shortPrompt": -29.555,
  "promptLength": -4.979,
  "ofBest": 1.238
};
