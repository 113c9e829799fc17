import { yaml } from '@codemirror/lang-yaml';
import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { placeholder } from '@codemirror/view';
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
import { type Problem, rangeOf, underline, underlines, wordsOf } from './underlines.js';

/** Ohm's grammar of itself, put in by the build. */
declare const OHM_GRAMMAR: string;

const EXAMPLE = 'move 3 slowly\nturn left\nrepeat 4 {\n  move 2\n  turn right\n}\n';
const FIRST_GRAMMAR = 'Greeting { Start = "hello" letter+ }';
const MOST_PROBLEMS = 20;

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
  grammar.setLanguage([clausewise(ohm, { strings }), underlines, placeholder(FIRST_GRAMMAR)]);
  catalogue.setLanguage([yaml(), syntaxHighlighting(yamlColours), underlines]);
  let hasLoaded = false;

  /** A problem, after a button that goes to its line. */
  function problemElement(severity: Severity, problem: Problem): HTMLElement {
    const name = problem.file === 'strings' ? 'strings' : 'grammar';
    const source = name === 'grammar' ? grammar : catalogue;
    const go = () => source.focusAt(rangeOf(source.view.state.doc, problem).from);
    const place = text('phrase.grammar.place', { file: text(`heading.${name}`), line: problem.line });
    return fill(note(severity, ''), button(place, go), ' ', ...wordsOf(problem));
  }

  function report(severity: Severity, found: readonly Problem[], last: Child): void {
    const count = found.length - MOST_PROBLEMS;
    const listed = found.slice(0, MOST_PROBLEMS).map((problem) => problemElement(severity, problem));
    fill(problems, ...listed, count > 0 && note('quiet', text('phrase.grammar.more', { count })), last);
    // The grammar's editor underlines Ohm's own syntax itself, and knows when it is only unfinished.
    const own = found.filter(({ problem }) => !problem.startsWith('Expected'));
    for (const [file, { view }] of Object.entries({ grammar, strings: catalogue }))
      underline(
        view,
        severity,
        own.filter((problem) => problem.file === file),
      );
  }

  function load(): void {
    const source = { grammar: grammar.text, strings: catalogue.text };
    if (source.grammar.trim() === '') {
      trial.setLanguage([]);
      hasLoaded = false;
      report('info', [], note('quiet', text('phrase.grammar.none')));
      return;
    }
    try {
      trial.setLanguage(clausewise(loadLanguage(source), { helpParent: help, strings }));
      hasLoaded = true;
      const found = checkLanguage(source);
      report('warning', found, found.length === 0 && note('success', text('phrase.grammar.sound')));
    } catch (error) {
      const stale = hasLoaded && note('quiet', text('phrase.grammar.stale'));
      if (error instanceof GrammarError) report('error', [error], stale);
      else if (error instanceof CatalogueError) report('error', error.complaints, stale);
      else report('error', [], note('error', (error as Error).message));
    }
  }

  const startWith = (label: string, texts: readonly string[]) =>
    button(label, () => {
      const editors = [grammar, catalogue, trial];
      if (!mayReplace(...editors)) return;
      for (const [index, own] of editors.entries()) own.replace(texts[index] ?? '');
      if (texts.length === 0) grammar.focusAt();
    });
  const empty = startWith(text('phrase.grammar.empty'), []);
  const restore = startWith(text('phrase.grammar.restore'), [exampleGrammar, exampleStrings, EXAMPLE]);
  const clear = button(text('phrase.strings.clear'), () => mayReplace(catalogue) && catalogue.replace(''));
  const syntax = (name: 'grammar' | 'strings') => span('aside', text(`phrase.${name}.syntax`));
  fill(
    page,
    card('grammar', text('heading.grammar'), [syntax('grammar'), empty, restore], grammar.view.dom),
    card('strings', text('heading.strings'), [syntax('strings'), clear], catalogue.view.dom),
    card('trial', text('heading.trial'), [], trial.view.dom, problems),
    card('help', text('heading.help'), [], help),
  );
  if (trial.holdsExample) trial.view.dispatch({ selection: { anchor: EXAMPLE.indexOf('\n') } });
  load();
}
