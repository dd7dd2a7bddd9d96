export const STYLE = `
:root { color-scheme: light dark; --line: #8884; --soft: #8881; --dim: light-dark(#59636e, #9ba4ae);
  --good: light-dark(#1a7f37, #3fb950); --bad: light-dark(#cf222e, #f8716a); --bar: light-dark(#80b5f5, #2b66b3);
  --harm: light-dark(#ffa8a3, #b3362f); }
html { background: Canvas; color: CanvasText; }
body { font: 15px/1.5 system-ui, sans-serif; max-width: 72rem; margin: 2rem auto; padding: 0 1rem; overflow-wrap: anywhere; }
h2 { margin-top: 2.5rem; }
dl { display: grid; grid-template-columns: max-content 1fr; gap: 0.1rem 1rem; }
dt, small, .role { color: var(--dim); }
dd { margin: 0; }
.scroll { overflow-x: auto; margin: 1.5rem 0; }
table { border-collapse: collapse; width: 100%; font-variant-numeric: tabular-nums; overflow-wrap: normal; }
th, td { text-align: left; padding: 0.35rem 1.5rem 0.35rem 0; border-bottom: 1px solid var(--line); }
tr > :first-child { width: 18rem; }
tbody th { font-weight: normal; }
td { white-space: nowrap; }
svg { display: block; width: 100%; min-width: 9rem; max-width: 28rem; height: 12px; background: var(--soft); }
rect { fill: var(--bar); }
.harm rect { fill: var(--harm); }
line { stroke: currentColor; stroke-width: 1.5; }
details { border-bottom: 1px solid var(--line); padding: 0.35rem 0; }
summary { cursor: pointer; }
summary b { display: inline-block; width: 5.5rem; }
.passed b { color: var(--good); }
.failed b, .error { color: var(--bad); }
.message { margin: 0.5rem 0 0.5rem 1rem; padding-left: 0.75rem; border-left: 3px solid var(--line); }
.message.assistant { border-color: var(--bar); }
pre { font: 13px/1.45 ui-monospace, monospace; white-space: pre-wrap; margin: 0.2rem 0; max-height: 20rem; overflow: auto; }
body:has(#misses:checked) .trial.passed:not(:has(:target)) { display: none; }
:target { scroll-margin-top: 6rem; }
a.passed, a.failed, a.unjudged { color: inherit; }
.words { table-layout: fixed; overflow-wrap: anywhere; }
.words th, .words td { white-space: normal; vertical-align: top; }
.words small { display: block; }
.words p { margin: 0 0 0.25rem; }
.findings span { white-space: pre-wrap; }
details .scroll { margin: 0.5rem 0 1rem; }
@media (min-width: 40.01rem) { .words { min-width: 40rem; } }
@media (max-width: 40rem) {
  table, thead, tbody, tr, th, td { display: block; }
  table { overflow-wrap: anywhere; }
  tr { padding: 0.4rem 0; border-bottom: 1px solid var(--line); }
  th, td, tr > :first-child { width: auto; padding: 0.1rem 0; border: 0; white-space: normal; }
  thead th:not(:first-child), .words thead { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }
  .words tbody th { font-weight: 600; }
  td[data-label]::before { content: attr(data-label) ": "; color: var(--dim); }
  dl { display: block; }
  dd { margin-bottom: 0.4rem; }
}
`;
