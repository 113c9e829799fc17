import type { Failure, Rows, Success } from '../../../database/browser.js';
import type { Diagnostic, Fix } from '../../../index.js';
import { sql } from '../../../sql/index.js';
import { cellText, notesUnder, shortened } from '../../../workbench/sql/index.js';
import { type Child, element, highlighted } from '../../io/dom.js';
import { text } from '../text.js';
import { button, type Cell, grid, note } from '../widgets.js';
import type { Report } from './protocol.js';

/** What the buttons under an error or a warning do. */
interface Repairs {
  fix(fix: Fix): void;
  remedy: ((statement: string) => void) | undefined;
}

interface Extras {
  /** Shown if the statement ran. The edits of their fixes are in the offsets of its text. */
  warnings?: Diagnostic[];
  repairs?: Repairs | undefined;
}

export function reportElement({ text: statement, outcome }: Report, mode: string, extras: Extras = {}): HTMLElement {
  const { warnings = [], repairs } = extras;
  const parts = outcome.ok
    ? [...warnings.map((found) => warning(found, repairs)), ...success(outcome)]
    : failure(outcome, repairs);
  return element('article', { className: 'report' }, statementElement(statement, mode, 'statement'), ...parts);
}

export function questionElement({ text: statement }: Report, mode: string, question: HTMLElement): HTMLElement {
  return element('article', { className: 'report' }, statementElement(statement, mode, 'statement'), question);
}

export function statementElement(statement: string, mode: string, className: string): HTMLElement {
  return element('pre', { className }, ...highlighted(sql.open(shortened(statement), { mode })));
}

function warning({ severity, message, fixes }: Diagnostic, repairs: Repairs | undefined): HTMLElement {
  const buttons = repairs ? fixButtons(fixes, repairs) : [];
  return element('div', { className: 'actions' }, note(severity, message), ...buttons);
}

function fixButtons(fixes: readonly Fix[], repairs: Repairs): HTMLElement[] {
  return fixes.map((fix) => button(fix.title, () => repairs.fix(fix), { className: 'offer' }));
}

function success({ sql: standsFor, result, notes }: Success): Child[] {
  return [
    ...notes.map((words) => note('success', words)),
    standsFor &&
      element(
        'div',
        { className: 'stands-for' },
        text('cli.repl.sql'),
        statementElement(standsFor, 'advanced', 'translation'),
      ),
    result && rowsGrid(result),
    ...(result ? notesUnder(result, notes.length === 0, text) : []).map((words) => note('quiet', words)),
  ];
}

function failure({ code, message, blocks, evidence, fixes, remedy }: Failure, repairs: Repairs | undefined): Child[] {
  // This error's teaching is about Ctrl+C in the REPL, so it is left out.
  if (code === 'database.stopped') return [note('warning', message)];
  const buttons = !repairs
    ? []
    : remedy && repairs.remedy
      ? [button(text('phrase.remedy', { statement: remedy }), () => repairs.remedy?.(remedy), { className: 'offer' })]
      : fixButtons(fixes, repairs);
  return [
    note('error', message),
    ...blocks.flatMap(({ kind, what }) => (kind === 'error' ? note('quiet', what) : [])),
    evidence && rowsGrid(evidence),
    evidence?.isCut && note('quiet', text('cli.repl.rows.more')),
    buttons.length > 0 && element('div', { className: 'actions' }, ...buttons),
  ];
}

function rowsGrid({ columns, rows, scales }: Rows): HTMLElement {
  const cells = rows.map((row) =>
    row.map((value, column): Cell => {
      const isNumber = typeof value === 'number' || typeof value === 'bigint';
      return {
        text: cellText(value, scales?.[column]),
        kind: value === null ? 'null' : isNumber ? 'number' : undefined,
      };
    }),
  );
  return grid(
    columns.map((name) => ({ name })),
    cells,
  );
}
