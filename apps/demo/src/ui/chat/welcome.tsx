import type { ReactNode } from 'react';
import type { Suggestion } from '../../common/types.ts';
import { SampleButton } from '../parts/sample-button.tsx';
import { ViewLink } from '../parts/view-link.tsx';
import { MEMORY_VIEW } from '../place.ts';
import { useWorkspace } from '../workspace.ts';

export function Welcome({ onAsk }: { onAsk(suggestion: Suggestion): void }): ReactNode {
  const { persona, suggestions, opened } = useWorkspace().overview;
  if (opened) {
    return (
      <div className="welcome">
        <h2>See what this memory holds</h2>
        <p className="lead">
          Ask here, to see what an agent would be handed. To search, pin and forget, open{' '}
          <ViewLink search={MEMORY_VIEW}>the timeline</ViewLink>.
        </p>
      </div>
    );
  }
  return (
    <div className="welcome">
      <h2>A chat that remembers, word for word</h2>
      {suggestions.length === 0 ? (
        <>
          <p className="lead">
            Tell it something, then ask about it in a new chat. Or start with four invented months in the life of{' '}
            {persona.about}.
          </p>
          <SampleButton />
        </>
      ) : (
        <>
          <p className="lead">This chat is new, but the memory is not. Ask about something from the sample history.</p>
          <ul className="suggestions" aria-label="Suggested questions">
            {suggestions.map((suggestion) => (
              <li key={suggestion.question}>
                <button type="button" onClick={() => onAsk(suggestion)}>
                  <small>{suggestion.shows}</small>
                  {suggestion.question}
                </button>
              </li>
            ))}
          </ul>
        </>
      )}
    </div>
  );
}

/** The suggestions that this chat has not asked yet. */
export function FollowUps({ asked, onAsk }: { asked: string[]; onAsk(suggestion: Suggestion): void }): ReactNode {
  const { suggestions } = useWorkspace().overview;
  const left = suggestions.filter(({ question }) => !asked.includes(question));
  if (left.length === 0 || left.length === suggestions.length) return null;
  return (
    <ul className="chips" aria-label="Suggested questions">
      {left.map((suggestion) => (
        <li key={suggestion.question}>
          <button type="button" onClick={() => onAsk(suggestion)}>
            {suggestion.question}
          </button>
        </li>
      ))}
    </ul>
  );
}
