export const STYLE = `
:root { color-scheme: light dark; font: 15px/1.45 system-ui, sans-serif; --line: #8885; }
body { max-width: 80rem; margin: 0 auto; padding: 1rem; overflow-wrap: anywhere; }
h2, h3 { font-size: 1rem; margin: 1.2rem 0 0.3rem; }
ul { margin: 0.3rem 0; padding-left: 1.2rem; }
summary { cursor: pointer; padding: 0.4rem 0; }
.user { border-top: 1px solid var(--line); }
.note { color: light-dark(#595959, #aaa); font-size: 0.85rem; margin: 0.2rem 0; }
figure { margin: 0.5rem 0; }
svg { display: block; width: 100%; height: 9rem; border-bottom: 1px solid var(--line); }
rect { fill: currentColor; }
.added { color: light-dark(#1f5fbf, #7db2ff); }
.earlier { color: light-dark(#b9c7da, #45546a); }
.axis { display: flex; justify-content: space-between; }
article { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(20rem, 100%), 1fr)); gap: 0 1.5rem;
  padding: 0.5rem; border-top: 1px solid var(--line); content-visibility: auto; contain-intrinsic-size: auto 8rem; }
article:target { background: #fc02; }
.words { white-space: pre-wrap; max-height: 26rem; overflow: auto; }
.said { font-weight: 600; }
.reply { max-height: 9rem; margin-top: 0.4rem; padding-left: 0.6rem; border-left: 3px solid var(--line); }
.block { font: 0.82rem/1.45 ui-monospace, monospace; padding: 0.6rem; border-radius: 4px; background: #8882; }
.held b { color: light-dark(#9a4a00, #ffb366); }
body:has(#only-blocks:checked) .plain { display: none; }
`;
