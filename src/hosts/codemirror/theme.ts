import { EditorView } from '@codemirror/view';

/** Light and dark. A page replaces one by setting the CSS variable `--clausewise-NAME`. */
const COLOURS = {
  keyword: ['#6b35c4', '#c4a7ff'],
  string: ['#1a7340', '#8fd9a8'],
  number: ['#a84e00', '#ffb877'],
  comment: ['#676d79', '#949bab'],
  type: ['#0a6e7c', '#6fd6e3'],
  function: ['#a8236f', '#ff9ccf'],
  parameter: ['#a84e00', '#ffb877'],
  table: ['#1558c0', '#8ab8ff'],
  error: ['#c0262d', '#ff9492'],
  warning: ['#8f5a00', '#f2c261'],
  info: ['#1558c0', '#8ab8ff'],
  accent: ['#8a5a00', '#f2c261'],
  clause: ['#ffd84d4d', '#f2c26126'],
  muted: ['#5a606c', '#a5acba'],
  border: ['#0000001f', '#ffffff24'],
  shade: ['#0000000b', '#ffffff0f'],
  surface: ['#ffffff', '#1e2129'],
};

const TOKEN_KINDS = ['keyword', 'string', 'number', 'comment', 'type', 'function', 'parameter', 'table'] as const;

const ICONS = { keyword: 'k', table: 'T', column: 'c', condition: '=', alias: '→', value: '"', template: '@' };

function mapEntries<Value, Result>(table: Record<string, Value>, map: (key: string, value: Value) => [string, Result]) {
  return Object.fromEntries(Object.entries(table).map(([key, value]) => map(key, value)));
}

const colour = (name: keyof typeof COLOURS) => `var(--cm-clausewise-${name})`;
const palette = (scheme: 0 | 1) =>
  mapEntries(COLOURS, (name, pair) => [`--cm-clausewise-${name}`, `var(--clausewise-${name}, ${pair[scheme]})`]);

const CODE_FONT = 'var(--clausewise-code-font, monospace)';
const TOUCH_TARGET = { boxSizing: 'border-box', minWidth: '40px', minHeight: '40px' };
const border = `1px solid ${colour('border')}`;

export const theme = EditorView.baseTheme({
  '&light': palette(0),
  '&dark': palette(1),
  ...Object.fromEntries(TOKEN_KINDS.map((kind) => [`.cm-clausewise-token-${kind}`, { color: colour(kind) }])),
  ...mapEntries(ICONS, (kind, icon) => [
    `.cm-completionIcon.cm-completionIcon-${kind}:after`,
    { content: `'${icon}'` },
  ]),
  // While no completion is selected, the first one shows that Tab accepts it.
  '.cm-tooltip-autocomplete > ul:not(:has([aria-selected])) > li:first-child': {
    backgroundColor: colour('shade'),
    '&:after': {
      content: "'Tab'",
      marginLeft: '1em',
      padding: '0 0.3em',
      border,
      borderRadius: '4px',
      color: colour('muted'),
      fontSize: '0.8em',
    },
  },
  '.cm-clausewise-clause': {
    backgroundColor: colour('clause'),
    borderRadius: '3px',
    padding: '2px 0',
    // The outline shows only in high-contrast mode, which drops backgrounds.
    outline: '1px solid transparent',
  },

  '&.cm-clausewise-search': {
    border,
    borderRadius: '6px',
    '& .cm-scroller': { scrollbarWidth: 'none' },
    '& .cm-content': { padding: '0.45em 0.2em' },
    '& .cm-panels-bottom': { borderTop: border, borderRadius: '0 0 6px 6px' },
  },

  '.cm-clausewise-use': { backgroundColor: colour('border'), borderRadius: '3px', outline: '1px solid transparent' },
  '.cm-clausewise-declaration': { boxShadow: `0 1px ${colour('muted')}` },
  '.cm-clausewise-dialog': {
    display: 'grid',
    gap: '0.3em',
    padding: '0.4em 0.7em',
    '& label': { display: 'grid', gap: '0.3em' },
    '& input, & select': {
      font: `1em ${CODE_FONT}`,
      minWidth: '0',
      color: 'inherit',
      background: colour('surface'),
      border,
    },
    '& [role=alert]': { color: colour('error') },
  },

  '.cm-clausewise-prose': {
    overflowWrap: 'anywhere',
    '& p': { margin: '0' },
    '& code': {
      font: `0.9em ${CODE_FONT}`,
      padding: '0.1em 0.3em',
      borderRadius: '4px',
      backgroundColor: colour('shade'),
    },
    '& .cm-clausewise-here': {
      padding: '0.45em 0.7em',
      borderRadius: '6px',
      backgroundColor: colour('clause'),
      fontWeight: '500',
    },
  },
  '.cm-clausewise-hover': { display: 'grid', gap: '0.5em', maxWidth: 'min(30em, 85vw)', padding: '0.5em 0.7em' },

  '.cm-clausewise-line': {
    display: 'flex',
    flexWrap: 'wrap',
    alignItems: 'center',
    gap: '0.3em 0.6em',
    minHeight: '2.1em',
    flex: 'none',
    padding: '0.25em 0.7em',
    color: colour('muted'),
    '& > [role=status]': { flex: '1 1 12em' },
    '&[data-severity=error] > [role=status]': { color: colour('error') },
    '&[data-severity=warning] > [role=status]': { color: colour('warning') },
    '&[data-severity=info] > [role=status]': { color: colour('info') },
    '& button': {
      font: 'inherit',
      color: 'inherit',
      cursor: 'pointer',
      padding: '0.15em 0.55em',
      border,
      borderRadius: '6px',
      background: colour('surface'),
    },
    '& button code': { font: `0.9em ${CODE_FONT}` },
    '& .cm-clausewise-explain': { marginLeft: 'auto', borderColor: 'transparent', background: 'none' },
    '& kbd': { font: `0.85em ${CODE_FONT}`, padding: '0.05em 0.3em', border, borderRadius: '4px' },
  },
  '.cm-clausewise-fixes': { display: 'contents' },

  '.cm-clausewise-help': {
    display: 'grid',
    gap: '1.4em',
    gridTemplateColumns: 'repeat(auto-fit, minmax(min(22em, 100%), 1fr))',
    alignItems: 'start',
    padding: '0.9em 1em',
    lineHeight: '1.5',
  },
  // In an editor of a fixed height, the panel leaves room for the text.
  '.cm-panels:has(> .cm-clausewise-panel)': {
    display: 'flex',
    flexDirection: 'column',
    flex: 'none',
    maxHeight: '65%',
  },
  '.cm-clausewise-panel': {
    display: 'flex',
    minHeight: '0',
    maxHeight: '40vh',
    borderTop: border,
    '& > *': { flex: '1', overflowY: 'auto' },
  },
  '.cm-clausewise-nothing': { margin: '0', color: colour('muted') },
  '.cm-clausewise-block': {
    display: 'grid',
    gap: '0.6em',
    '& h3': {
      margin: '0',
      fontSize: '0.78em',
      letterSpacing: '0.06em',
      textTransform: 'uppercase',
      color: colour('muted'),
    },
  },
  '.cm-clausewise-block pre, .cm-clausewise-hover pre': {
    margin: '0',
    padding: '0.6em 0.8em',
    font: `0.88em/1.5 ${CODE_FONT}`,
    whiteSpace: 'pre-wrap',
    borderRadius: '6px',
    backgroundColor: colour('shade'),
  },
  '.cm-clausewise-block-concept h3': { color: colour('accent') },
  '.cm-clausewise-block-builtin h3': {
    fontFamily: CODE_FONT,
    letterSpacing: '0',
    textTransform: 'none',
    color: colour('accent'),
  },
  '.cm-clausewise-block-error': {
    '& h3': { color: colour('error') },
    '& p.cm-clausewise-here': { backgroundColor: `color-mix(in srgb, ${colour('error')} 12%, transparent)` },
  },

  '@media (any-pointer: coarse)': {
    '.cm-clausewise-line button, .cm-clausewise-dialog input, .cm-diagnosticAction': TOUCH_TARGET,
    '.cm-panel.cm-panel-lint [name=close]': TOUCH_TARGET,
    '.cm-panel.cm-panel-lint .cm-diagnostic': { ...TOUCH_TARGET, paddingRight: TOUCH_TARGET.minWidth },
    '.cm-clausewise-dialog option': { ...TOUCH_TARGET, alignContent: 'center' },
    '.cm-tooltip.cm-tooltip-autocomplete > ul': {
      maxHeight: '180px',
      '& > li': { ...TOUCH_TARGET, alignContent: 'center' },
    },
    '&.cm-clausewise-search .cm-content': { ...TOUCH_TARGET, alignContent: 'center' },
  },
});
