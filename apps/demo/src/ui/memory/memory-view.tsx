import type { ReactNode } from 'react';
import { plural } from '../../common/format.ts';
import { useMinWidth } from '../hooks.ts';
import { SampleButton } from '../parts/sample-button.tsx';
import { TopBar } from '../parts/top-bar.tsx';
import { useWorkspace } from '../workspace.ts';
import { Conflicts, Verdicts } from './conflicts.tsx';
import { Extractor } from './extractor.tsx';
import { Gate } from './gate.tsx';
import { Timeline } from './timeline.tsx';
import { Transfer } from './transfer.tsx';

const ROOM_FOR_TWO_COLUMNS = 1160;

export function MemoryView(): ReactNode {
  const { stats, chats, conflicts } = useWorkspace().overview;
  const hasTwoColumns = useMinWidth(ROOM_FOR_TWO_COLUMNS);
  // These can be long, so they stand beside the timeline or are folded away, and its search stays on the first screen.
  const upkeep = (
    <div className="upkeep">
      <Conflicts />
      <Verdicts />
      <Gate />
      <Extractor />
    </div>
  );
  return (
    <main className="view" tabIndex={-1}>
      <TopBar title="Memory" />
      <div className="scroll">
        <div className={hasTwoColumns ? 'memory two-columns' : 'memory'}>
          <Transfer>
            {plural(stats.messages, 'message')} · {plural(chats.length, 'chat')} · {plural(stats.tokens, 'token')}
          </Transfer>
          {!hasTwoColumns && (
            <details className="fold">
              <summary>
                {conflicts > 0 ? `${plural(conflicts, 'conflict')} to settle, and settings` : 'Settings'}
              </summary>
              {upkeep}
            </details>
          )}
          {stats.messages > 0 ? (
            <Timeline />
          ) : (
            <div className="empty">
              <p>Nothing is remembered yet. Say something in a chat, or import a ChatGPT or Claude export.</p>
              <SampleButton />
            </div>
          )}
          {hasTwoColumns && upkeep}
        </div>
      </div>
    </main>
  );
}
