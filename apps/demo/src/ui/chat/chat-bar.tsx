import type { ReactNode } from 'react';
import { IconButton } from '../parts/icon.tsx';
import { TopBar } from '../parts/top-bar.tsx';
import { useWorkspace } from '../workspace.ts';

interface ChatBarProps {
  chatId: string;
  project: string | undefined;
  /** Absent once the chat has begun. */
  onProject: ((project: string | undefined) => void) | undefined;
  /** Absent where the inspector is always on show. */
  onSearch: (() => void) | undefined;
}

export function ChatBar({ chatId, project, onProject, onSearch }: ChatBarProps): ReactNode {
  const { overview, askToForget } = useWorkspace();
  const forget = (): void => askToForget({ kind: 'chat', id: chatId });
  const title = overview.chats.find(({ id }) => id === chatId)?.title;
  const projects = [...new Set(overview.chats.flatMap((chat) => chat.project ?? []))].sort();
  return (
    <TopBar title={title ?? 'New chat'}>
      {!onProject && project && <span className="tag clip">{project}</span>}
      {onProject && projects.length > 0 && (
        <select
          aria-label="Project"
          value={project ?? ''}
          onChange={({ target }) => onProject(target.value || undefined)}
        >
          <option value="">No project</option>
          {projects.map((name) => (
            <option key={name}>{name}</option>
          ))}
        </select>
      )}
      {title !== undefined && <IconButton icon="trash" label="Forget this chat" onClick={forget} />}
      {onSearch && <IconButton icon="search" label="Search the memory" onClick={onSearch} />}
    </TopBar>
  );
}
