import type { Scope } from '@verbatim-memory/core';
import { namesTopic, type RecallEvent } from '@verbatim-memory/core/adapter';
import { bestQuotes } from './best-quotes.ts';
import type { Question } from './exchange.ts';

/**
 * A model gets the profile with every chat, where the built-in responder would quote it as the answer to anything. So
 * that gets it only for a question with no word to search for, such as "Where am I from?", and else just its warnings.
 */
export async function withProfile(scope: Scope, question: Question, recalled: RecallEvent): Promise<RecallEvent> {
  const { text, budget, project, timeZone } = question;
  const profile = await scope.profile({ budget, project, timeZone });
  const onPins = profile.warnings.filter(({ code }) => code === 'PINS_LEFT_OUT');
  const warnings = [...recalled.warnings, ...onPins];

  const { asks, need } = recalled.explain ?? {};
  const { best, isBroad } = bestQuotes(recalled, text);
  const isWanted = asks && need !== 'nothing' && !namesTopic(text) && !best?.isSure && !isBroad;
  return { ...recalled, ...(isWanted && profile.messages.length > 0 && profile), warnings };
}
