import { createContext, use } from 'react';
import type { ChatSummary, ForgetTarget, Overview } from '../common/types.ts';

export interface Workspace {
  overview: Overview;
  /** Grows whenever the memory may have changed. */
  revision: number;
  refresh(): void;
  /** Lists a new chat, before the server has told of it. */
  noteBegun(chat: ChatSummary): void;
  /** Opens the dialog that lists what would go. */
  askToForget(target: ForgetTarget): void;
  budget: number;
  setBudget(budget: number): void;
  /** Takes a query string, or '' for a new chat. */
  go(search: string): void;
  /** Absent where the sidebar is always on show. */
  openMenu: (() => void) | undefined;
}

export const WorkspaceContext = createContext<Workspace | undefined>(undefined);

export function useWorkspace(): Workspace {
  const workspace = use(WorkspaceContext);
  if (!workspace) throw new Error('useWorkspace needs a WorkspaceContext above it.');
  return workspace;
}
