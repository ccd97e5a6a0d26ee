import { expect, test } from 'vitest';
import { withoutPrivate } from './private-text.ts';

test.each([
  ['Draft it. <private>Orla is broke.</private>', 'Draft it.'],
  ['a<PRIVATE>\nb\n</Private>c<private>d</private>e', 'ace'],
  ['a<private>b<private>c</private>d</private>e', 'ae'],
  ['Draft it. <private>Orla is broke.', 'Draft it.'],
  ['`<private>key</private>` stays out', '`` stays out'],
  [' Wrap it in `<private>` tags. ', ' Wrap it in `<private>` tags. '],
  ['Wrap it in ``<private>`` or (`<private>`).', 'Wrap it in ``<private>`` or (`<private>`).'],
  ['Run `a`<private>`key`</private>`b`.', 'Run `a``b`.'],
  ['Run `f(`<private>`key`</private> now', 'Run `f(` now'],
  ['It`s `a`<private>`key`</private>.', 'It`s `a`.'],
  ['A stray </private> and <privateKey> stay.', 'A stray </private> and <privateKey> stay.'],
])('%j is stored as %j', (text, stored) => {
  expect(withoutPrivate(text)).toBe(stored);
});
