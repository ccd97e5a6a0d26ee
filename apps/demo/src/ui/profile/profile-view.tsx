import { type ReactNode, type SubmitEvent, useState } from 'react';
import { MAX_MESSAGE_LENGTH } from '../../common/limits.ts';
import type { Said } from '../../common/types.ts';
import { get, post } from '../api.ts';
import { useAction, useLoaded } from '../hooks.ts';
import { Byline } from '../parts/byline.tsx';
import { Row } from '../parts/row.tsx';
import { Loading, Problem } from '../parts/states.tsx';
import { TopBar } from '../parts/top-bar.tsx';
import { useWorkspace } from '../workspace.ts';

const loadProfile = (signal: AbortSignal): Promise<Said[]> => get('/api/profile', signal);

export function ProfileView(): ReactNode {
  const { data, error, reload } = useLoaded(loadProfile, useWorkspace().revision);
  const { pins = [], learnt = [] } = Object.groupBy(data ?? [], ({ pinned }) => (pinned ? 'pins' : 'learnt'));
  return (
    <main className="view" tabIndex={-1}>
      <TopBar title="What I know about you" />
      <div className="scroll">
        <div className="memory">
          <p className="lead">
            This is your profile, in your own words. A connected model is handed it at the start of every chat: pins
            first, then as much of the rest as fits.
          </p>
          {error && <Problem message={error} onRetry={reload} />}
          {!data && !error && <Loading />}
          {data && (
            <>
              <section aria-label="Pinned" tabIndex={-1}>
                <h2>Pinned</h2>
                <Facts facts={pins} whenEmpty="Nothing is pinned. Pin any message, or write something here." />
                <NoteForm />
              </section>
              <section aria-label="From your chats" tabIndex={-1}>
                <h2>From your chats</h2>
                <Facts
                  facts={learnt}
                  whenEmpty="Nothing yet. Your name, your diet or how you like answers would go here."
                />
              </section>
            </>
          )}
        </div>
      </div>
    </main>
  );
}

function Facts({ facts, whenEmpty }: { facts: Said[]; whenEmpty: string }): ReactNode {
  if (facts.length === 0) return <p className="hint">{whenEmpty}</p>;
  return (
    <ul className="rows card facts">
      {facts.map((fact) => (
        <Row key={fact.id} said={fact}>
          <Byline said={fact} />
          <p className="words" dir="auto">
            {fact.text}
          </p>
        </Row>
      ))}
    </ul>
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
