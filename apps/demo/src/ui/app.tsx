'use client';
import { type ReactNode, useCallback, useEffect, useState } from 'react';
import { BUDGET } from '../common/limits.ts';
import type { ForgetTarget, Overview } from '../common/types.ts';
import { get, signIn } from './api.ts';
import { ChatView } from './chat/chat-view.tsx';
import { useChatList } from './chat/use-chat-list.ts';
import { useFocusKeeper } from './focus.ts';
import { ForgetDialog } from './forgetting/forget-dialog.tsx';
import { useLoaded, useMinWidth } from './hooks.ts';
import { Kept, useKept } from './kept.ts';
import { MemoryView } from './memory/memory-view.tsx';
import { Modal } from './parts/modal.tsx';
import { Loading, Problem } from './parts/states.tsx';
import { currentPlace } from './place.ts';
import { ProfileView } from './profile/profile-view.tsx';
import { Sidebar } from './sidebar.tsx';
import { usePulse } from './use-pulse.ts';
import { type Workspace, WorkspaceContext } from './workspace.ts';

const ROOM_FOR_SIDEBAR = 800;
const keptBudget = new Kept<number>('budget', BUDGET.start);

let isSignedIn = false;

async function loadOverview(signal: AbortSignal): Promise<Overview> {
  if (!isSignedIn) await signIn();
  isSignedIn = true;
  return get('/api/session', signal);
}

export function App(): ReactNode {
  const [revision, setRevision] = useState(0);
  const refresh = useCallback(() => setRevision((count) => count + 1), []);
  // The views are read after the overview, whose pulse would otherwise vouch for a write that they came too early for.
  const load = useCallback(
    async (signal: AbortSignal) => ({ overview: await loadOverview(signal), revision }),
    [revision],
  );
  const { data, error } = useLoaded(load);
  if (data) return <Shell {...data} error={error} refresh={refresh} />;
  return <main className="splash">{error ? <Problem message={error} onRetry={refresh} /> : <Loading />}</main>;
}

interface ShellProps {
  overview: Overview;
  error: string | undefined;
  revision: number;
  refresh(): void;
}

function Shell({ overview, error, revision, refresh }: ShellProps): ReactNode {
  const [place, setPlace] = useState(currentPlace);
  const [forgetting, setForgetting] = useState<ForgetTarget>();
  const [isMenuOpen, setMenuOpen] = useState(false);
  const hasSidebar = useMinWidth(ROOM_FOR_SIDEBAR);
  useFocusKeeper();
  usePulse(overview, refresh);
  const go = (search: string): void => {
    if (search !== location.search) history.pushState(null, '', `/${search}`);
    setPlace(currentPlace());
    setMenuOpen(false);
  };
  const { chats, noteBegun } = useChatList(overview.chats, (deletedId) => {
    if (place.view === 'chat' && place.chatId === deletedId) go('');
  });

  useEffect(() => {
    const follow = (): void => setPlace(currentPlace());
    addEventListener('popstate', follow);
    return () => removeEventListener('popstate', follow);
  }, []);

  const workspace: Workspace = {
    overview: { ...overview, chats },
    revision,
    refresh,
    noteBegun,
    askToForget: setForgetting,
    budget: useKept(keptBudget),
    setBudget: (budget) => keptBudget.set(budget),
    go,
    openMenu: hasSidebar ? undefined : () => setMenuOpen(true),
  };
  const sidebar = <Sidebar place={place} error={error} />;

  return (
    <WorkspaceContext value={workspace}>
      <div className="shell">
        <button type="button" className="button skip" onClick={() => document.querySelector('main')?.focus()}>
          Skip to content
        </button>
        {hasSidebar && sidebar}
        {!hasSidebar && isMenuOpen && (
          <Modal label="Menu" className="drawer left" onClose={() => setMenuOpen(false)}>
            {sidebar}
          </Modal>
        )}
        {place.view === 'chat' && <ChatView key={place.chatId} place={place} />}
        {place.view === 'memory' && <MemoryView />}
        {place.view === 'profile' && <ProfileView />}
        {forgetting && <ForgetDialog target={forgetting} onClose={() => setForgetting(undefined)} />}
      </div>
    </WorkspaceContext>
  );
}
