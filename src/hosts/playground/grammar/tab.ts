import { yaml } from '@codemirror/lang-yaml';
import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { tags } from '@lezer/highlight';
import { CatalogueError, checkLanguage, GrammarError, loadLanguage } from '../../../author/index.js';
import type { Severity } from '../../../index.js';
import { clausewise } from '../../codemirror/index.js';
import { type Child, fill, span } from '../../io/dom.js';
import { Editor, mayReplace } from '../editor.js';
import { strings } from '../strings.js';
import { text } from '../text.js';
import { button, card, note, pane } from '../widgets.js';
import exampleGrammar from './example.ohm?raw';
import exampleStrings from './example.yaml?raw';

/** Ohm's grammar of itself, put in by the build. */
declare const OHM_GRAMMAR: string;

const EXAMPLE = 'move 3 slowly\nturn left\nrepeat 4 {\n  move 2\n  turn right\n}\n';
const MOST_PROBLEMS = 20;

type Problem = Pick<GrammarError, 'file' | 'line' | 'problem'> & { key?: string };

const ohm = loadLanguage({
  grammar: OHM_GRAMMAR,
  highlights: {
    terminal: 'string',
    oneCharTerminal: 'string',
    ruleDescr: 'comment',
    caseName: 'type',
    Rule_define: 'table',
  },
});

const yamlColours = HighlightStyle.define([
  { tag: tags.propertyName, class: 'cm-clausewise-token-table' },
  { tag: tags.string, class: 'cm-clausewise-token-string' },
  { tag: tags.comment, class: 'cm-clausewise-token-comment' },
]);

export function mount(page: HTMLElement): void {
  const [help, problems] = [pane(), Object.assign(pane('problems'), { role: 'status' })];
  const editor = (name: 'grammar' | 'strings' | 'trial', example: string, onPause?: () => void) =>
    new Editor({ key: `grammar.${name}`, label: text(`heading.${name}`), examples: [example], onPause });
  const grammar = editor('grammar', exampleGrammar, load);
  const catalogue = editor('strings', exampleStrings, load);
  const trial = editor('trial', EXAMPLE);
  grammar.setLanguage(clausewise(ohm, { strings }));
  catalogue.setLanguage([yaml(), syntaxHighlighting(yamlColours)]);
  let hasLoaded = false;

  /** A problem, after a button that goes to its line. */
  function problemElement(severity: Severity, { file, line, key = '', problem }: Problem): HTMLElement {
    const name = file === 'grammar' ? 'grammar' : 'strings';
    const source = name === 'grammar' ? grammar : catalogue;
    const go = () => {
      const { doc } = source.view.state;
      source.focusAt(doc.line(Math.min(line, doc.lines)).from);
    };
    const shown = note(severity, `${key && `\`${key}\` `}${problem}`);
    shown.prepend(button(text('phrase.grammar.place', { file: text(`heading.${name}`), line }), go), ' ');
    return shown;
  }

  function report(severity: Severity, found: readonly Problem[], last: Child): void {
    const count = found.length - MOST_PROBLEMS;
    const listed = found.slice(0, MOST_PROBLEMS).map((problem) => problemElement(severity, problem));
    fill(problems, ...listed, count > 0 && note('quiet', text('phrase.grammar.more', { count })), last);
  }

  function load(): void {
    const source = { grammar: grammar.text, strings: catalogue.text };
    try {
      trial.setLanguage(clausewise(loadLanguage(source), { helpParent: help, strings }));
      hasLoaded = true;
      const found = checkLanguage(source);
      report('warning', found, found.length === 0 && note('success', text('phrase.grammar.sound')));
    } catch (error) {
      const stale = hasLoaded && note('quiet', text('phrase.grammar.stale'));
      if (error instanceof GrammarError) report('error', [error], stale);
      else if (error instanceof CatalogueError) report('error', error.complaints, stale);
      else fill(problems, note('error', (error as Error).message), stale);
    }
  }

  const restore = button(text('phrase.grammar.restore'), () => {
    if (!mayReplace(grammar, catalogue, trial)) return;
    grammar.replace(exampleGrammar);
    catalogue.replace(exampleStrings);
    trial.replace(EXAMPLE);
  });
  const clear = button(text('phrase.strings.clear'), () => mayReplace(catalogue) && catalogue.replace(''));
  const syntax = (name: 'grammar' | 'strings') => span('aside', text(`phrase.${name}.syntax`));
  fill(
    page,
    card('grammar', text('heading.grammar'), [syntax('grammar'), restore], grammar.view.dom),
    card('strings', text('heading.strings'), [syntax('strings'), clear], catalogue.view.dom),
    card('trial', text('heading.trial'), [], trial.view.dom, problems),
    card('help', text('heading.help'), [], help),
  );
  if (trial.holdsExample) trial.view.dispatch({ selection: { anchor: EXAMPLE.indexOf('\n') } });
  load();
}
