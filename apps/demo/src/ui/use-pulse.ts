import { useEffect } from 'react';
import type { Pulse } from '../common/types.ts';
import { getIfIdle } from './api.ts';

const PULSE_MS = 2000;

function isSame(a: Pulse, b: Pulse): boolean {
  return a.edits === b.edits && a.stats.messages === b.stats.messages && a.stats.tokens === b.stats.tokens;
}

/** Notices what another tab, or a coding agent's hooks, did to the memory since `shown` was read. */
export function usePulse(shown: Pulse, onChange: () => void): void {
  useEffect(() => {
    const check = async (): Promise<void> => {
      // Whatever the person does next will say that the server is gone.
      const pulse = await getIfIdle<Pulse>('/api/pulse').catch(() => undefined);
      if (pulse && !isSame(pulse, shown)) onChange();
    };
    const timer = setInterval(check, PULSE_MS);
    // A browser slows the timers of a tab that is out of sight.
    document.addEventListener('visibilitychange', check);
    return () => {
      clearInterval(timer);
      document.removeEventListener('visibilitychange', check);
    };
  }, [shown, onChange]);
}
