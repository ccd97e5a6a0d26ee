import { type ReactNode, type SubmitEvent, useCallback, useState } from 'react';
import { formatNumber } from '../../common/format.ts';
import { MAX_LABEL_LENGTH, MAX_MESSAGE_LENGTH } from '../../common/limits.ts';
import type { About, Line, Said, Sampled, Section } from '../../common/types.ts';
import { get, post, queryOf } from '../api.ts';
import { typingPause, useAction, useLoaded } from '../hooks.ts';
import { Byline } from '../parts/byline.tsx';
import { Row } from '../parts/row.tsx';
import { SearchBox } from '../parts/search-box.tsx';
import { Loading, Problem } from '../parts/states.tsx';
import { TopBar } from '../parts/top-bar.tsx';
import { useWorkspace } from '../workspace.ts';
import { LineRow } from './line-row.tsx';
import { SECTIONS } from './sections.ts';

export function ProfileView(): ReactNode {
  const [search, setSearch] = useState('');
  const words = search.trim();
  const load = useCallback(
    async (signal: AbortSignal) => {
      if (words !== '') await typingPause();
      return get<About>(`/api/profile${queryOf({ search: words })}`, signal);
    },
    [words],
  );
  const { data, error, reload } = useLoaded(load, useWorkspace().revision);
  const hasLines = data !== undefined && Object.keys(data.sections).length > 0;
  return (
    <main className="view" tabIndex={-1}>
      <TopBar title="What I know about you" />
      <div className="scroll">
        <div className="memory">
          <div>
            <p className="lead">
              Each line is in your own words. Where it stands is a guess, and what you choose here outranks it.
            </p>
            <div className="filters">
              <SearchBox label="Search these lines" maxLength={MAX_LABEL_LENGTH} value={search} onChange={setSearch} />
            </div>
          </div>
          {error && <Problem message={error} onRetry={reload} />}
          {!data && !error && <Loading />}
          {data && (words === '' || data.pins.length > 0) && <Pins pins={data.pins} />}
          {(Object.keys(SECTIONS) as Section[]).map((section) => {
            const lines = data?.sections[section];
            return lines && <Lines key={section} section={section} lines={lines} />;
          })}
          {data && !hasLines && (
            <p className="hint">
              {words === ''
                ? 'Nothing from your chats yet. Your name, your diet or how you like answers would go here.'
                : 'No line has those words.'}
            </p>
          )}
        </div>
      </div>
    </main>
  );
}

function Lines({ section, lines: { first, count } }: { section: Section; lines: Sampled<Line> }): ReactNode {
  const { title, effect } = SECTIONS[section];
  return (
    <section aria-label={title} tabIndex={-1}>
      <h2>{title}</h2>
      <p className="hint">{effect}</p>
      <ul className="rows card facts">
        {first.map((line) => (
          <LineRow key={line.id} line={line} section={section} />
        ))}
      </ul>
      {count > first.length && (
        <p className="hint">Search to find the {formatNumber(count - first.length)} older ones.</p>
      )}
    </section>
  );
}

function Pins({ pins }: { pins: Said[] }): ReactNode {
  return (
    <section aria-label="Pinned" tabIndex={-1}>
      <h2>Pinned</h2>
      <p className="hint">These open every chat with a connected model. Pin any message, or write something here.</p>
      {pins.length > 0 && (
        <ul className="rows card facts">
          {pins.map((pin) => (
            <Row key={pin.id} said={pin}>
              <Byline said={pin} />
              <p className="words" dir="auto">
                {pin.text}
              </p>
            </Row>
          ))}
        </ul>
      )}
      <NoteForm />
    </section>
  );
}

function NoteForm(): ReactNode {
  const { refresh } = useWorkspace();
  const { run, isRunning, error } = useAction();
  const [text, setText] = useState('');
  const pin = (event: SubmitEvent): void => {
    event.preventDefault();
    if (text.trim() === '') return;
    run(async () => {
      await post('/api/profile', { text });
      setText('');
      refresh();
    });
  };
  return (
    <form className="filters" onSubmit={pin}>
      <label className="search">
        <input
          aria-label="Something to always keep in mind"
          placeholder="Something to always keep in mind"
          dir="auto"
          maxLength={MAX_MESSAGE_LENGTH}
          value={text}
          onChange={({ target }) => setText(target.value)}
        />
      </label>
      <button type="submit" className="button" aria-busy={isRunning}>
        Pin it
      </button>
      {error && <Problem message={error} />}
    </form>
  );
}
