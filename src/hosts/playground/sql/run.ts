import type { Text } from '@codemirror/state';
import type { EditorView } from '@codemirror/view';
import type { Diagnostic, Fix } from '../../../index.js';
import { applyFix } from '../../codemirror/index.js';
import type { Child } from '../../io/dom.js';
import { text } from '../text.js';
import { note } from '../widgets.js';
import { MOST_REPORTS, type Report, type ScriptResult } from './protocol.js';
import { questionElement, reportElement } from './reports.js';

/** How many warnings are shown for the statements whose results are not. */
const MOST_EARLIER_WARNINGS = 20;

/** Where in the editor a script came from. */
interface Origin {
  doc: Text;
  from: number;
  /** The warnings about all the editor's text. */
  warnings: Diagnostic[];
}

interface Controls {
  /** The editor, if its text is still as it was run. */
  view: EditorView | undefined;
  remedy: ((statement: string, failed: Report) => void) | undefined;
  question: HTMLElement | undefined;
}

/** A script and its results so far. It gains more each time that the user agrees to a question and the run goes on. */
export class Run {
  private reports: Report[] = [];
  private count = 0;
  private last: ScriptResult | undefined;

  constructor(
    readonly script: string,
    readonly mode: string,
    readonly origin?: Origin,
  ) {}

  add(result: ScriptResult): void {
    // The statement that was asked about is reported again.
    if (this.reports.pop()) this.count--;
    this.reports = [...this.reports, ...result.reports].slice(-MOST_REPORTS);
    this.count += result.count;
    this.last = result;
  }

  elements({ view, remedy, question }: Controls): Child[] {
    const { reports, count, mode, last } = this;
    const shown = reports.map((report) => {
      if (question && report === reports.at(-1)) return questionElement(report, mode, question);
      const start = (this.origin?.from ?? 0) + report.from;
      const warnings = this.warningsIn(report.from, report.to).map((found) => ({
        ...found,
        fixes: found.fixes.map((fix) => shifted(fix, -start)),
      }));
      const repairs = view && {
        fix: (fix: Fix) => applyFix(view, shifted(fix, start)),
        remedy: remedy && ((statement: string) => remedy(statement, report)),
      };
      return reportElement(report, mode, { warnings, repairs });
    });
    const rest = question ? text('phrase.question.rest') : text('cli.repl.unrun.rest');
    return [
      count === 0 && note('quiet', text('phrase.results.nothing_to_run')),
      ...(count > reports.length ? this.earlier() : []),
      ...shown,
      last?.unrun === 'all' && note('quiet', text('cli.repl.unrun.all')),
      last?.unrun === 'rest' && note('quiet', rest),
    ];
  }

  /** What is said of the statements whose results are left out. */
  private earlier(): Child[] {
    const { reports, count, origin } = this;
    const warnings = this.warningsIn(0, (reports[0]?.from ?? 0) - 1).slice(0, MOST_EARLIER_WARNINGS);
    return [
      note('quiet', text('phrase.results.earlier', { count: reports.length, total: count })),
      ...warnings.map(({ from, severity, message }) =>
        note(severity, text('phrase.results.on_line', { line: origin?.doc.lineAt(from).number ?? 1, message })),
      ),
    ];
  }

  /** The warnings in a range of the script, except that about a whole table, which the question has covered. */
  private warningsIn(from: number, to: number): Diagnostic[] {
    const { from: start = 0, warnings = [] } = this.origin ?? {};
    return warnings.filter(
      (found) => start + from <= found.from && found.from <= start + to && found.code !== 'likely.whole_table',
    );
  }
}

function shifted({ title, edits }: Fix, by: number): Fix {
  return { title, edits: edits.map(({ from, to, insert }) => ({ from: from + by, to: to + by, insert })) };
}
