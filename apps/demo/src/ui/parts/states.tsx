import type { ReactNode } from 'react';

export function Loading({ label = 'Loading' }: { label?: string }): ReactNode {
  return (
    <p className="loading" role="status">
      {label}…
    </p>
  );
}

interface ProblemProps {
  message: string;
  /** Nothing is broken, so it is not shown in red. */
  isMild?: boolean;
  onRetry?: () => void;
  /** Further buttons. */
  children?: ReactNode;
}

export function Problem({ message, isMild, onRetry, children }: ProblemProps): ReactNode {
  return (
    <div className={isMild ? 'problem mild' : 'problem'} role="alert">
      <p>{message}</p>
      <div className="actions">
        {onRetry && (
          <button type="button" className="button" onClick={onRetry}>
            Try again
          </button>
        )}
        {children}
      </div>
    </div>
  );
}
