import type { ReactNode } from 'react';
import { formatDate, formatNumber, plural } from '../common/format.ts';
import type { OpenedMemory } from '../common/types.ts';
import { signIn } from './api.ts';
import { useUnsent } from './chat/outbox.ts';
import { useAction } from './hooks.ts';
import { Icon } from './parts/icon.tsx';
import { Problem } from './parts/states.tsx';
import { ViewLink } from './parts/view-link.tsx';
import { chatView, MEMORY_VIEW, type Place, PROFILE_VIEW } from './place.ts';
import { useWorkspace } from './workspace.ts';

export function Sidebar({ place, error }: { place: Place; error: string | undefined }): ReactNode {
  const { overview, refresh } = useWorkspace();
  const { stats, conflicts, opened } = overview;
  const chatId = place.view === 'chat' ? place.chatId : undefined;
  const unsent = Map.groupBy(useUnsent(), (message) => message.chatId);
  // The server has not heard of a chat whose only messages are unsent.
  const unheardOf = [...unsent].flatMap(([id, [first]]) => {
    const isKnown = overview.chats.some((chat) => chat.id === id);
    return isKnown || !first ? [] : { id, title: first.text, project: first.project, lastAt: first.writtenAt };
  });
  const chats = [...unheardOf, ...overview.chats];
  return (
    <nav className="sidebar" aria-label="Chats and memory">
      <p className="brand">
        <span className="logo" /> Verbatim
      </p>
      <NavLink search="">
        <Icon name="plus" /> New chat
      </NavLink>
      <NavLink search={MEMORY_VIEW} isCurrent={place.view === 'memory'}>
        <Icon name="layers" /> Memory
        <span className="count">
          {conflicts > 0 ? (
            <span className="tag warn">{plural(conflicts, 'conflict')}</span>
          ) : (
            formatNumber(stats.messages)
          )}
        </span>
      </NavLink>
      <NavLink search={PROFILE_VIEW} isCurrent={place.view === 'profile'}>
        <Icon name="person" /> About you
      </NavLink>

      <h2 className="eyebrow">Chats</h2>
      {error && <Problem message={error} onRetry={refresh} />}
      <ul className="chats" aria-label="Chats">
        {chats.length === 0 && <li className="hint">No chats yet.</li>}
        {chats.map(({ id, title, project, lastAt }) => (
          <li key={id}>
            <NavLink search={chatView(id)} isCurrent={id === chatId}>
              <span className="clip">{title}</span>
              <small className="clip">
                {[formatDate(lastAt), project, unsent.has(id) && 'not sent'].filter(Boolean).join(' · ')}
              </small>
            </NavLink>
          </li>
        ))}
      </ul>
      {opened ? <OpenedMemoryNote opened={opened} /> : <PersonaSwitch />}
    </nav>
  );
}

function NavLink({ isCurrent, ...link }: { search: string; isCurrent?: boolean; children: ReactNode }): ReactNode {
  return <ViewLink className="view-link" aria-current={isCurrent && 'page'} {...link} />;
}

function OpenedMemoryNote({ opened }: { opened: OpenedMemory }): ReactNode {
  const { database, userId, agentId } = opened;
  return (
    <section className="personas" aria-label="Opened memory">
      <h2 className="eyebrow">A real memory</h2>
      <p className="hint words">
        User <b>{userId}</b>
        {agentId && (
          <>
            , agent <b>{agentId}</b>
          </>
        )}
        , in {database}
      </p>
    </section>
  );
}

function PersonaSwitch(): ReactNode {
  const { persona, personas } = useWorkspace().overview;
  const { run, error } = useAction();
  // A fresh page, so that nothing of one persona is left in the other's.
  const switchTo = (id: string): Promise<void> => run(() => signIn(id).then(() => location.assign('/')));
  return (
    <fieldset className="personas">
      <legend className="eyebrow">Sample persona</legend>
      <div className="segments">
        {personas.map(({ id, name }) => (
          <button key={id} type="button" aria-pressed={id === persona.id} onClick={() => switchTo(id)}>
            {name}
          </button>
        ))}
      </div>
      {error ? <Problem message={error} /> : <p className="hint">Each has a memory of its own.</p>}
    </fieldset>
  );
}
