import type { ReactNode } from 'react';
import { post } from '../api.ts';
import { useAction } from '../hooks.ts';
import { useWorkspace } from '../workspace.ts';
import { Problem } from './states.tsx';

interface PostButtonProps {
  url: string;
  body?: object;
  label: string;
  className?: string;
}

/** A button that changes the memory with one request, and shows it if that fails. */
export function PostButton({ url, body, label, className = 'button' }: PostButtonProps): ReactNode {
  const { refresh } = useWorkspace();
  const { run, isRunning, error } = useAction();
  const send = (): Promise<void> => run(() => post(url, body).then(refresh));
  return (
    <>
      <button type="button" className={className} aria-busy={isRunning} onClick={send}>
        {label}
      </button>
      {error && <Problem message={error} />}
    </>
  );
}
