import type { ReactNode } from 'react';
import { plural } from '../../common/format.ts';
import { SampleButton } from '../parts/sample-button.tsx';
import { TopBar } from '../parts/top-bar.tsx';
import { useWorkspace } from '../workspace.ts';
import { Conflicts, Verdicts } from './conflicts.tsx';
import { Gate } from './gate.tsx';
import { Timeline } from './timeline.tsx';
import { Transfer } from './transfer.tsx';

export function MemoryView(): ReactNode {
  const { stats, chats } = useWorkspace().overview;
  return (
    <main className="view" tabIndex={-1}>
      <TopBar title="Memory" />
      <div className="scroll">
        <div className="memory">
          <Transfer>
            {plural(stats.messages, 'message')} · {plural(chats.length, 'chat')} · {plural(stats.tokens, 'token')}
          </Transfer>
          <Conflicts />
          <Verdicts />
          <Gate />
          {stats.messages > 0 ? (
            <Timeline />
          ) : (
            <div className="empty">
              <p>Nothing is remembered yet. Say something in a chat, or import a ChatGPT or Claude export.</p>
              <SampleButton />
            </div>
          )}
        </div>
      </div>
    </main>
  );
}
