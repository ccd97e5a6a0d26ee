import type { Metadata, Viewport } from 'next';
import type { ReactNode } from 'react';
import '../styles/base.css';
import '../styles/parts.css';
import '../styles/shell.css';
import '../styles/chat.css';
import '../styles/inspector.css';
import '../styles/memory.css';
import '../styles/touch.css';

export const metadata: Metadata = { title: 'Verbatim', description: 'A chat that remembers, word for word' };
export const viewport: Viewport = { colorScheme: 'light dark', interactiveWidget: 'resizes-content' };

export default function Layout({ children }: { children: ReactNode }): ReactNode {
  return (
    <html lang="en">
      <body>{children}</body>
    </html>
  );
}
