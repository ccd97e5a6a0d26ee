import { formatDate } from '../../common/format.ts';
import type { Line, Section } from '../../common/types.ts';

export interface SectionWording {
  title: string;
  /** What becomes of its lines. */
  effect: string;
  /** Why a line is here. */
  reasonFor?(line: Line): string;
  /** Takes a line out of it again. */
  wayBack?: { label: string; update: object };
}

/** In the order of the page. The last can be very long. */
export const SECTIONS: Record<Section, SectionWording> = {
  profile: {
    title: 'From your chats',
    effect: 'A connected model is handed these at the start of every chat, after the pins and as far as they fit.',
  },
  private: {
    title: 'Private',
    effect: 'These come only to a turn on their own subject. A search still finds them.',
    reasonFor: () => 'You made it private, or it reads like a secret or a sensitive matter.',
    wayBack: { label: 'Not private', update: { private: false } },
  },
  ended: {
    title: 'Ended',
    effect: 'These come only to a turn about them or their time, and are marked as over.',
    reasonFor: ({ until }) => (until === undefined ? 'It is over.' : `It ended on ${formatDate(until)}.`),
    wayBack: { label: 'Still true', update: { status: 'holds' } },
  },
  withdrawn: {
    title: 'Withdrawn',
    effect: 'No model is shown these. They stay stored until you forget them.',
    reasonFor: ({ said }) =>
      said.role === 'user' ? 'You asked that it not be used.' : 'It repeats something that you withdrew or forgot.',
    wayBack: { label: 'Use it again', update: { status: 'holds' } },
  },
  replaced: {
    title: 'Replaced',
    effect: 'These come only beside what replaced them, or not at all.',
    reasonFor: ({ replacedBy }) => (replacedBy ? `Later you said: “${replacedBy}”` : 'It was corrected or taken back.'),
    wayBack: { label: 'Still true', update: { status: 'holds' } },
  },
  other: { title: 'Other things you said', effect: 'These are recalled when a turn needs them.' },
};
