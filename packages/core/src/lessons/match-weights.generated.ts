// Written by apps/bench/src/lessons/main.ts.
export const MATCH_WEIGHTS: Readonly<Record<string, number>> = {
  "bias": -2.438,
  "evidence": 2.079,
  "cover": -0.632,
  "messageCover": -1.165,
  "nearbyCover": 2.404,
  "nearness": 2.743,
  "likely": 0.63,
  "sure": 1.312,
  "messageLength": 0.006,
  "unknown": -3.995,
  "matched": 1.75,
  "isTool": 0.425,
  "length": -0.301,
  "rareness": 3.313,
  "shortPrompt": -17.898,
  "promptLength": -3.131,
  "ofBest": 0.924
};
