import type { ReactNode } from 'react';
import type { HeldPart } from '../../common/types.ts';
import { Byline } from '../parts/byline.tsx';
import { ViewLink } from '../parts/view-link.tsx';
import { PROFILE_VIEW } from '../place.ts';

const REASONS: Record<HeldPart['reason'], [tag: string, why: string]> = {
  private: ['Private', 'It comes only to a turn on its own subject.'],
  withdrawn: ['Withdrawn', 'You asked that this not be used, so its words are not shown.'],
  ended: ['Ended', 'Its time has passed, and this turn did not ask about it.'],
  replaced: ['Replaced', 'It no longer holds, and what replaced it could not come with it.'],
  borrowed: ['Not your words', 'It is from a pasted or made-up text, so it says nothing about you.'],
};

export function HeldBack({ parts }: { parts: HeldPart[] }): ReactNode {
  if (parts.length === 0) return null;
  // With no words to show, one card stands for all that was withdrawn.
  const withdrawn = parts.findLast(({ reason }) => reason === 'withdrawn');
  const shown = parts.filter((part) => part.reason !== 'withdrawn' || part === withdrawn);
  return (
    <section className="held-back" aria-label="Held back">
      <h3>Held back</h3>
      <ul className="recalled">
        {shown.map((part) => (
          <li key={`${part.id} ${part.start}`} className="card">
            <Byline said={part}>
              <span className="tag warn">{REASONS[part.reason][0]}</span>
            </Byline>
            {part.text !== '' && (
              <p className="words" dir="auto">
                {part.text}
              </p>
            )}
            <p className="hint">{REASONS[part.reason][1]}</p>
          </li>
        ))}
      </ul>
      <ViewLink className="link" search={PROFILE_VIEW}>
        Change what is held back
      </ViewLink>
    </section>
  );
}
