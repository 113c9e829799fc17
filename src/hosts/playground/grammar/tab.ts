import { yaml } from '@codemirror/lang-yaml';
import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { Compartment } from '@codemirror/state';
import type { EditorView } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import { CatalogueError, checkLanguage, GrammarError, loadLanguage } from '../../../author/index.js';
import type { Severity } from '../../../index.js';
import { clausewise } from '../../codemirror/index.js';
import { type Child, element, fill } from '../../io/dom.js';
import { createEditor, replaceWork } from '../editor.js';
import { strings } from '../strings.js';
import { text } from '../text.js';
import { button, card, note, pane } from '../widgets.js';
import exampleGrammar from './example.ohm?raw';
import exampleStrings from './example.yaml?raw';

/** Ohm's grammar of itself, put in by the build. */
declare const OHM_GRAMMAR: string;

const EXAMPLE = 'move 3 slowly\nturn left\nrepeat 4 {\n  move 2\n  turn right\n}\n';
const MOST_PROBLEMS = 20;

interface Problem {
  file: string;
  line: number;
  key?: string;
  problem: string;
}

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
  const language = new Compartment();
  const editor = (name: 'grammar' | 'strings' | 'trial', example: string) => ({
    key: `grammar.${name}`,
    label: text(`heading.${name}`),
    example,
  });
  const grammar = createEditor({
    ...editor('grammar', exampleGrammar),
    extensions: clausewise(ohm, { strings }),
    onPause: load,
  });
  const catalogue = createEditor({
    ...editor('strings', exampleStrings),
    extensions: [yaml(), syntaxHighlighting(yamlColours)],
    onPause: load,
  });
  const trial = createEditor({ ...editor('trial', EXAMPLE), extensions: language.of([]) });
  const sources = { grammar, strings: catalogue };
  let hasLoaded = false;

  /** A button that goes to the line. */
  function placed(severity: Severity, { file, line, key = '', problem }: Problem): HTMLElement {
    const name = file === 'grammar' ? 'grammar' : 'strings';
    const view = sources[name];
    const go = () => {
      const { doc } = view.state;
      view.dispatch({ selection: { anchor: doc.line(Math.min(line, doc.lines)).from }, scrollIntoView: true });
      view.focus();
    };
    const shown = note(severity, `${key && `\`${key}\` `}${problem}`);
    shown.prepend(button(text('phrase.grammar.place', { file: text(`heading.${name}`), line }), go), ' ');
    return shown;
  }

  function report(severity: Severity, found: readonly Problem[], last: Child): void {
    const count = found.length - MOST_PROBLEMS;
    const listed = found.slice(0, MOST_PROBLEMS).map((problem) => placed(severity, problem));
    fill(problems, ...listed, count > 0 && note('quiet', text('phrase.grammar.more', { count })), last);
  }

  function load(): void {
    const source = { grammar: grammar.state.doc.toString(), strings: catalogue.state.doc.toString() };
    try {
      trial.dispatch({
        effects: language.reconfigure(clausewise(loadLanguage(source), { helpParent: help, strings })),
      });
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

  const examples: [EditorView, string][] = [
    [grammar, exampleGrammar],
    [catalogue, exampleStrings],
    [trial, EXAMPLE],
  ];
  const exampleTexts = examples.map(([, example]) => example);
  const restore = button(text('phrase.grammar.restore'), () => replaceWork(examples, exampleTexts));
  const clear = button(text('phrase.strings.clear'), () => replaceWork([[catalogue, '']], exampleTexts));
  const syntax = (name: 'grammar' | 'strings') =>
    element('span', { className: 'aside' }, text(`phrase.${name}.syntax`));
  fill(
    page,
    card('grammar', text('heading.grammar'), [syntax('grammar'), restore], grammar.dom),
    card('strings', text('heading.strings'), [syntax('strings'), clear], catalogue.dom),
    card('trial', text('heading.trial'), [], trial.dom, problems),
    card('help', text('heading.help'), [], help),
  );
  if (trial.state.doc.toString() === EXAMPLE) trial.dispatch({ selection: { anchor: EXAMPLE.indexOf('\n') } });
  load();
}
