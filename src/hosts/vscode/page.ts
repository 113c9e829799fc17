import { randomUUID } from 'node:crypto';
import { type ExplainedBlock, partsOf, runsOf } from '../../workbench/index.js';

/** An element or a text. The page makes text nodes of strings, so nothing that a user wrote is ever read as HTML. */
type Markup = string | { tag: string; className: string; children: Markup[] };

export const element = (tag: string, className: string, ...children: Markup[]): Markup => ({
  tag,
  className,
  children,
});

const SCRIPT = `
  function nodeOf(markup) {
    if (typeof markup === 'string') return markup;
    const { tag, className, children } = markup;
    const element = Object.assign(document.createElement(tag), { className });
    element.append(...children.map(nodeOf));
    return element;
  }
  let shown;
  addEventListener('message', ({ data }) => {
    // Most moves of the cursor change no word, and must not lose the reader's place.
    if (shown === JSON.stringify(data)) return;
    shown = JSON.stringify(data);
    document.querySelector('main').replaceChildren(...data.map(nodeOf));
    scrollTo(0, 0);
  });
  acquireVsCodeApi().postMessage('loaded');`;

/** A view is not given the theme's colours of syntax. Those of the debugger's values are the nearest. */
const STYLE = `
  body { padding: 0 16px 12px; line-height: 1.5; overflow-wrap: anywhere; }
  section + section { border-top: 1px solid var(--vscode-panel-border); margin-top: 12px; }
  h2 { margin: 12px 0 0; font-size: 1em; }
  p, pre { margin: 8px 0; }
  code, pre { color: inherit; font-family: var(--vscode-editor-font-family); }
  pre { padding: 6px 8px; border-radius: 4px; white-space: pre-wrap; background: var(--vscode-textCodeBlock-background); }
  .error h2 { color: var(--vscode-errorForeground); }
  .here { padding-left: 8px; border-left: 3px solid var(--vscode-textLink-foreground); }
  .note, .token-comment { color: var(--vscode-descriptionForeground); }
  .token-keyword { color: var(--vscode-textLink-foreground); }
  .token-string { color: var(--vscode-debugTokenExpression-string); }
  .token-number { color: var(--vscode-debugTokenExpression-number); }
  .token-function, .token-type { color: var(--vscode-debugTokenExpression-name); }`;

/** It has no text of its own, and can load nothing. */
export function page(): string {
  const nonce = randomUUID();
  const policy = `default-src 'none'; base-uri 'none'; form-action 'none'; style-src 'nonce-${nonce}'; script-src 'nonce-${nonce}'`;
  return `<!doctype html>
    <html>
      <head>
        <meta http-equiv="Content-Security-Policy" content="${policy}">
        <style nonce="${nonce}">${STYLE}</style>
      </head>
      <body><main></main><script nonce="${nonce}">${SCRIPT}</script></body>
    </html>`;
}

export function blockMarkup(block: ExplainedBlock): Markup {
  const parts = partsOf<Markup>(block, {
    prose: (text) => element('p', '', ...prose(text)),
    here: (text) => element('p', 'here', ...prose(text)),
    example: (text) => element('pre', '', ...highlighted(text, block.highlights)),
  });
  return element('section', block.kind, element('h2', '', block.heading), ...parts);
}

function prose(text: string): Markup[] {
  return runsOf(text).map((run) => (run.isCode ? element('code', '', run.text) : run.text));
}

function highlighted(text: string, highlights: ExplainedBlock['highlights']): Markup[] {
  const parts = highlights.flatMap(({ from, to, kind }, index) => [
    text.slice(highlights[index - 1]?.to ?? 0, from),
    element('span', `token-${kind}`, text.slice(from, to)),
  ]);
  return [...parts, text.slice(highlights.at(-1)?.to ?? 0)];
}
