import type { Reading } from '../../../data-hints/index.js';
import type { Completion } from '../../../index.js';
import {
  completeHint,
  completePart,
  type HintSession,
  type HintSuggestion,
  isStructured,
  type Pace,
  type State,
  type Status,
  statusOf,
} from '../../../workbench/hints/index.js';
import { printable, prose, type Style } from '../../../workbench/index.js';
import { wrap } from '../../../workbench/layout/index.js';
import type { Advice, Assistant } from '../../io/terminal/line-editor.js';
import type { Output } from '../../io/terminal/output.js';
import { text } from '../text.js';
import { escalationLine } from '../wizard/preview.js';
import { drawOverview } from './overview.js';

const STATE_COLOURS: Record<State, Style> = {
  parsing: 'blue',
  valid: 'green',
  needs_clarification: 'magenta',
  warning: 'yellow',
  invalid: 'red',
};
const ENTITY_COLOURS: Readonly<Record<string, Style>> = { segment: 'cyan', column: 'cyan', type: 'magenta' };
const BAR_CELLS = 10;
/** The rows of the screen that are kept for the input and the notes under it. */
const ROWS_KEPT = 8;
/** English that is not understood counts as unfinished until the typist pauses for this many milliseconds. */
const PAUSE = 1200;

/** What the line editor needs in order to be the hint dialog. */
export class HintAssistant implements Assistant {
  private overview: { height: number; rows: string[] } | undefined;
  private last: { hint: string; status: Status } | undefined;
  /** The text that F1 last explained. Until it changes, the overview is hidden to leave room for the explanation. */
  private explained: string | undefined;
  private timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly session: HintSession,
    private readonly offers: readonly HintSuggestion[],
    private readonly output: Output,
    private readonly redraw: () => void,
  ) {}

  advise(hint: string, cursor: number | undefined): Advice {
    if (cursor === undefined) return { layers: [], notes: [] };
    const { paint } = this.output;
    const { state, message, readings } = this.statusOf(hint);
    const entities = readings.flatMap((reading) => reading.entities).sort((one, other) => one.from - other.from);
    const colours = entities.map(({ from, to, kind }) => ({ from, to, styles: [ENTITY_COLOURS[kind] ?? 'green'] }));
    const notes = [
      `${paint(STATE_COLOURS[state], text(`cli.dialog.state.${state}`))} ${prose(message, paint)}`,
      ...(readings.length > 0 ? this.factsOn(readings) : []),
    ];
    if (hint !== this.explained) this.explained = undefined;
    const above = this.explained === undefined ? this.rowsAbove() : [];
    return { layers: [colours], notes, above, completion: completeHint(this.session, hint, cursor) };
  }

  accepts(hint: string): boolean {
    return this.statusOf(hint, 'done').state !== 'invalid';
  }

  choicesOn(key: string, hint: string, cursor: number): Completion | undefined {
    if (key === 'ctrl+space' || key === 'ctrl+t') return completePart(this.session, hint, cursor);
    if (!key.endsWith('tab')) return undefined;
    const typed = hint.trim().toLowerCase();
    const fitting = this.offers.filter((offer) => offer.hint.toLowerCase().includes(typed));
    const mayComplete = typed !== '' && completeHint(this.session, hint, cursor) !== undefined;
    if (mayComplete && (fitting.length === 0 || typed.includes('@'))) return undefined;
    const offered = (fitting.length > 0 ? fitting : this.offers).map((offer) => [offer.hint, offer.question]);
    const templates = typed ? [] : this.session.templates.map(([name, { description }]) => [`@${name}`, description]);
    const items = (offered.length > 0 ? offered : templates).map(([label = '', detail = '']) => {
      return { label, insert: label, kind: 'hint', detail };
    });
    // What was typed is the last candidate, so that Tab can return to it.
    if (typed && items.length > 0) items.push({ label: hint, insert: hint, kind: 'hint', detail: '' });
    return { from: 0, to: hint.length, items };
  }

  explain(hint: string, cursor: number, width: number): string {
    const { paint, render } = this.output;
    this.explained = hint;
    const said = (words: string) => wrap(prose(words, paint), width).join('\n');
    const { readings } = this.statusOf(hint);
    const reading = readings.findLast(({ from }) => from <= cursor);
    const [first] = reading?.structured ?? [];
    // English is taught by way of the structured hint that it stands for.
    const isEnglish = reading && !isStructured(reading.original);
    const blocks = isEnglish ? this.session.open(first ?? '').explain(1) : this.session.open(hint).explain(cursor);
    const factors = reading?.confidence.factors.map(({ description, points }) => `${description} (${points})`) ?? [];
    return [
      hint.trim() && (first || !isEnglish)
        ? render(blocks.filter(({ key }) => !key.startsWith('hint.err.syntax')))
        : said(text('cli.dialog.explain.english')),
      reading &&
        first &&
        said(
          text('cli.dialog.explain.reading', {
            structured: reading.structured.join('; '),
            meanings: reading.meanings.join(' '),
          }),
        ),
      reading &&
        factors.length > 0 &&
        said(text('cli.dialog.explain.factors', { score: reading.confidence.score, factors })),
      said(text('cli.dialog.explain.keys')),
    ]
      .filter(Boolean)
      .join('\n\n');
  }

  close(): void {
    clearTimeout(this.timer);
  }

  private statusOf(hint: string, pace?: Pace): Status {
    if (this.last?.hint === hint && !pace) return this.last.status;
    const status = statusOf(hint, this.session, pace ?? 'typing');
    this.last = { hint, status };
    clearTimeout(this.timer);
    if (status.hasHiddenError)
      this.timer = setTimeout(() => {
        this.statusOf(hint, 'paused');
        this.redraw();
      }, PAUSE);
    return status;
  }

  private factsOn(readings: readonly Reading[]): string[] {
    const { paint } = this.output;
    const { score, band } = readings
      .map(({ confidence }) => confidence)
      .reduce((least, one) => (one.score < least.score ? one : least));
    const filled = Math.floor((score * BAR_CELLS) / 100);
    const escalation = escalationLine(
      (readings.find((one) => one.escalation.keywords.length > 0) ?? (readings[0] as Reading)).escalation,
    );
    const intents = [...new Set(readings.flatMap(({ intent }) => intent ?? []))];
    const entities = readings.flatMap((one) => one.entities.map(({ kind, text: words }) => `${kind} ‹${words}›`));
    return [
      text('cli.dialog.purpose', { intent: intents.join(', ') || '–', escalation }),
      text('cli.dialog.entities', { entities: entities.join(', ') || '–' }),
      text('cli.dialog.confidence', { bar: '█'.repeat(filled) + '░'.repeat(BAR_CELLS - filled), score, band }),
    ].map((line) => paint('dim', printable(line)));
  }

  private rowsAbove(): string[] {
    const { paint, height, width } = this.output;
    const { laidOut: sample } = this.session;
    if (this.overview?.height !== height) {
      const keys = wrap(text(`cli.dialog.keys.${sample.kind}`), width - 1).map((row) => paint('dim', row));
      const rows = drawOverview(sample, this.offers, this.session.templates, height - ROWS_KEPT - keys.length, paint);
      this.overview = { height, rows: [...rows, ...keys] };
    }
    return this.overview.rows;
  }
}
