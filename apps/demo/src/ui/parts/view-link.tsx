import type { ComponentProps, MouseEvent, ReactNode } from 'react';
import { useWorkspace } from '../workspace.ts';

/** A link to another place in the app, which is followed without loading the page again. */
export function ViewLink({ search, ...rest }: { search: string } & ComponentProps<'a'>): ReactNode {
  const { go } = useWorkspace();
  const follow = (event: MouseEvent): void => {
    if (event.metaKey || event.ctrlKey || event.shiftKey) return;
    event.preventDefault();
    go(search);
  };
  return <a href={`/${search}`} onClick={follow} {...rest} />;
}
