import type { ReactNode } from 'react';
import { formatNumber, plural } from '../../common/format.ts';
import type { ImportProgress, ImportReport } from '../../common/types.ts';
import { IconButton } from '../parts/icon.tsx';
import { Problem } from '../parts/states.tsx';
import type { Import } from './use-import.ts';

const MOST_REMOVED = 10;

export function ImportOutcome({ progress, report, failure, start, dismiss }: Import): ReactNode {
  if (progress) return <Progress {...progress} />;
  if (!report && !failure) return null;
  return (
    <div className="outcome">
      {report ? <Report report={report} onImport={start} /> : <Problem message={failure ?? ''} />}
      <IconButton icon="close" label="Dismiss the report" onClick={dismiss} />
    </div>
  );
}

function Progress({ name, stored, share }: ImportProgress): ReactNode {
  return (
    <div className="note">
      <p>
        Importing {name}: {plural(stored, 'message')} so far. You can leave this page meanwhile.
      </p>
      {/* A file is read ahead of being stored, so a full bar would stand still. */}
      <progress aria-label="Import" value={share === 1 ? undefined : share} />
    </div>
  );
}

function Report({ report, onImport }: { report: ImportReport; onImport(file: File): void }): ReactNode {
  const { stored, skipped, removed, notes, problems } = report;
  const leftOut = skipped > 0 ? ` Left out ${formatNumber(skipped)}, already here or forgotten.` : '';
  const records = [{ type: 'header', format: 'verbatim', version: 1 }, ...removed];
  const putBack = (): void =>
    onImport(
      new File(
        records.map((each) => `${JSON.stringify(each)}\n`),
        'notes.jsonl',
      ),
    );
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
      {removed.length > 0 && (
        <div className="problem mild listing">
          <p>Removed {plural(removed.length, 'note')} that only an earlier file of this name had.</p>
          <Listing
            label="Removed"
            items={removed.slice(0, MOST_REMOVED).map(({ content }) => content)}
            count={removed.length}
          />
          <button type="button" className="button" onClick={putBack}>
            Put back
          </button>
        </div>
      )}
      {problems.count > 0 && (
        <div className="problem listing">
          <p>
            {plural(problems.count, 'part')} of the file could not be read. Mend it and import again, which adds only
            what is missing.
          </p>
          <Listing label="Problems" items={problems.first} count={problems.count} />
        </div>
      )}
    </div>
  );
}

function Listing({ label, items, count }: { label: string; items: string[]; count: number }): ReactNode {
  return (
    <ul aria-label={label}>
      {[...new Set(items)].map((item) => (
        <li key={item}>{item}</li>
      ))}
      {count > items.length && <li>And {formatNumber(count - items.length)} more.</li>}
    </ul>
  );
}
