export interface Reason {
  label: string;
  points: number;
  /** The signals behind it, by the library's names. */
  signals: string[];
}

/** The first that fits is taken. Signals' names may change between releases, so the last fits any. */
const LABELS: [RegExp, string][] = [
  [/^change$/, 'Goes with a changed statement'],
  [/^project$/, 'Same project'],
  [/category$/i, 'The kind of thing asked for'],
  [/^newer$/, 'Newer than its like'],
  [/semantic|scorer|embed|meaning|^near(?!Before|After|Context|Chat)/i, 'Close in meaning'],
  [/^speakerNamed|AskedFor/, 'The speaker asked about'],
  [/^gives/, 'The kind of answer wanted'],
  [/date|^recent$/i, 'Date'],
  [/turns?(Before|After)|^answers|^near(Before|After)|leadUp|window|reply/i, 'Nearby turns match'],
  [/^chat|^nearChat/, 'Its chat matches'],
  [/^word|^assistantWords|bestOfRole|sameSentence|(own|raises)Subject|likeBest/, 'Matching words'],
  [/(?:)/, 'Says something notable'],
];

/** Gathers the signals into reasons that a person can read, and gives those that helped, strongest first. */
export function reasonsFor(signals: Record<string, number>): Reason[] {
  const groups = Map.groupBy(
    Object.entries(signals),
    ([name]) => LABELS.find(([fits]) => fits.test(name))?.[1] ?? name,
  );
  return [...groups]
    .map(([label, members]) => ({
      label,
      points: members.reduce((total, [, share]) => total + share, 0),
      signals: members.map(([name, share]) => `${name} ${share.toFixed(2)}`),
    }))
    .filter(({ points }) => points >= 0.05)
    .sort((a, b) => b.points - a.points);
}
