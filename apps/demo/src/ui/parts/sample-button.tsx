import type { ReactNode } from 'react';
import { useWorkspace } from '../workspace.ts';
import { PostButton } from './post-button.tsx';

export function SampleButton(): ReactNode {
  if (useWorkspace().overview.opened) return null;
  return <PostButton className="button primary" url="/api/sample" label="Load the sample history" />;
}
