// Written by apps/bench/src/lessons/main.ts.
export const MATCH_WEIGHTS: Readonly<Record<string, number>> = {
  "bias": -8.208,
  "evidence": 3.33,
  "cover": -1.704,
  "messageCover": -1.162,
  "nearbyCover": 2.212,
  "nearness": 3.866,
  "likely": 4.132,
  "sure": 1.779,
  "messageLength": -0.203,
  "unknown": -4.33,
  "shortPrompt": -12.057,
  "promptLength": -2.151,
  "ofBest": 2.359
};
