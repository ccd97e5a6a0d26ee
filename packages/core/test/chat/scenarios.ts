import { describe } from 'vitest';
import { anthropicScenarios } from './scenarios/anthropic.ts';
import { failureScenarios } from './scenarios/failures.ts';
import { foreignWordScenarios } from './scenarios/foreign-words.ts';
import { forgettingScenarios } from './scenarios/forgetting.ts';
import { historyScenarios } from './scenarios/histories.ts';
import { keptWordScenarios } from './scenarios/kept-words.ts';
import { optionScenarios } from './scenarios/options.ts';
import { profileScenarios } from './scenarios/profile.ts';
import { sharedScenarios } from './scenarios/shared.ts';
import { tracingScenarios } from './scenarios/tracing.ts';
import { turnScenarios } from './scenarios/turns.ts';

/** What every middleware promises, whatever its framework. See `createWorld` for what a `framework` is. */
export function chatScenarios(framework) {
  describe('turns', () => turnScenarios(framework));
  describe.each([{ sessionId: 'chat-7' }, {}])('histories, with %o', (request) => historyScenarios(framework, request));
  describe.each([{ sessionId: 'chat-7' }, {}])('words that are kept, with %o', (request) =>
    keptWordScenarios(framework, request),
  );
  describe('words that are not stored', () => foreignWordScenarios(framework));
  if (framework.thinks) describe("Anthropic's own features", () => anthropicScenarios(framework));
  describe('the profile, and follow-ups', () => profileScenarios(framework));
  describe('forgetting', () => forgettingScenarios(framework));
  describe('shared scopes', () => sharedScenarios(framework));
  describe('failures', () => failureScenarios(framework));
  describe('tracing', () => tracingScenarios(framework));
  describe('options', () => optionScenarios(framework));
}
