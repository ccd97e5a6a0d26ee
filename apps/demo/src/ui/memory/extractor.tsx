import type { ReactNode } from 'react';
import { SwitchHead } from '../parts/switch-head.tsx';
import { useWorkspace } from '../workspace.ts';

export function Extractor(): ReactNode {
  const { model, opened, extractor } = useWorkspace().overview;
  // A chat with an opened memory stores nothing, so there would be nothing to label.
  if (!model || opened) return null;
  return (
    <section className="card setting" aria-label="Extractor" tabIndex={-1}>
      <SwitchHead name="Extractor" url="/api/extractor" isOn={extractor}>
        Lets {model} decide what in each new message is worth knowing, private or a change of mind. That is one more
        call a turn, which is also sent earlier statements, private ones included. Imports are not sent.
      </SwitchHead>
    </section>
  );
}
