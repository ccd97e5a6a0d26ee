import type { ReactNode } from 'react';
import { post } from '../api.ts';
import { useAction } from '../hooks.ts';
import { useWorkspace } from '../workspace.ts';
import { Problem } from './states.tsx';

interface SwitchHeadProps {
  name: string;
  url: string;
  isOn: boolean;
  /** What it does. */
  children: ReactNode;
}

/** The top of a setting's card. */
export function SwitchHead({ name, url, isOn, children }: SwitchHeadProps): ReactNode {
  const { refresh } = useWorkspace();
  const { run, error } = useAction();
  const toggle = (): Promise<void> => run(() => post(url, { on: !isOn }).then(refresh));
  return (
    <>
      <div className="switch-head">
        <div>
          <h2>{name}</h2>
          <p className="hint">{children}</p>
        </div>
        <button type="button" className="switch" role="switch" aria-label={name} aria-checked={isOn} onClick={toggle} />
      </div>
      {error && <Problem message={error} />}
    </>
  );
}
