import type { ReactNode } from 'react';
import { formatNumber, plural } from '../../common/format.ts';
import type { ImportReport } from '../../common/types.ts';

export function ImportOutcome({ report: { stored, skipped, notes, problems } }: { report: ImportReport }): ReactNode {
  const leftOut = skipped > 0 ? ` Left out ${formatNumber(skipped)}, already here or forgotten.` : '';
  const unlisted = problems.count - problems.first.length;
  return (
    <div role="status">
      <div className="note">
        <p>
          Imported {plural(stored, 'message')}.{leftOut}
        </p>
        {notes.map((note) => (
          <p key={note} className="hint">
            {note}
          </p>
        ))}
      </div>
      {problems.count > 0 && (
        <div className="problem listing">
          <p>
            {plural(problems.count, 'part')} of the file could not be read. Mend it and import again, which adds only
            what is missing.
          </p>
          <ul aria-label="Problems">
            {[...new Set(problems.first)].map((problem) => (
              <li key={problem}>{problem}</li>
            ))}
            {unlisted > 0 && <li>And {formatNumber(unlisted)} more.</li>}
          </ul>
        </div>
      )}
    </div>
  );
}
