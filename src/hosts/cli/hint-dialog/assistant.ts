import { quoted } from '../../../data-hints/hint.js';
import { dataHints, type Reading, type Template } from '../../../data-hints/index.js';
import { hintRanges, isName } from '../../../data-hints/syntax.js';
import { allTemplates, appliesTo } from '../../../data-hints/templates.js';
import type { Completion, Document } from '../../../index.js';
import { prose, type Style } from '../../../render/paint.js';
import { printable } from '../../../render/prose.js';
import { isStructured } from '../../../workbench/hints/progress.js';
import type { HintSession } from '../../../workbench/hints/session.js';
import { type Pace, type State, type Status, statusOf } from '../../../workbench/hints/status.js';
import { wrap } from '../../../workbench/layout/wrap.js';
import { text } from '../../hints/text.js';
import type { Offer } from '../../io/saved-hints.js';
import type { Advice, Assistant } from '../../io/terminal/line-editor.js';
import type { Output } from '../../io/terminal/output.js';
import { escalationLine } from '../wizard/preview.js';
import { drawOverview, partsOf } from './overview.js';

const STATE_COLOURS: Record<State, Style> = {
  parsing: 'blue',
  valid: 'green',
  needs_clarification: 'magenta',
  warning: 'yellow',
  invalid: 'red',
};
const ENTITY_COLOURS: Readonly<Record<string, Style>> = { segment: 'cyan', column: 'cyan', type: 'magenta' };
const BAR_CELLS = 10;
/** The input, and the preview under it. */
const ROWS_KEPT = 8;
/** English that is not understood counts as unfinished until the typist pauses for this many milliseconds. */
const PAUSE = 1200;

/** What the line editor needs in order to be the hint dialog. */
export class HintAssistant implements Assistant {
  private readonly templates: [string, Template][];
  private overview: { height: number; rows: string[] } | undefined;
  private last: { hint: string; status: Status } | undefined;
  /** While this is the text, the overview leaves its room to the teaching. */
  private explained: string | undefined;
  private timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly session: HintSession,
    private readonly offers: readonly Offer[],
    private readonly output: Output,
    private readonly redraw: () => void,
  ) {
    this.templates = [...allTemplates(session.templates)].filter(([, one]) => appliesTo(one, session.wizard));
  }

  advise(hint: string, cursor: number | undefined): Advice {
    if (cursor === undefined) return { layers: [], notes: [] };
    const { paint } = this.output;
    const { state, message, readings } = this.statusOf(hint);
    const entities = readings.flatMap((reading) => reading.entities).sort((one, other) => one.from - other.from);
    const colours = entities.map(({ from, to, kind }) => ({ from, to, styles: [ENTITY_COLOURS[kind] ?? 'green'] }));
    const notes = [
      `${paint(STATE_COLOURS[state], text(`cli.state.${state}`))} ${prose(message, paint)}`,
      ...(readings.length > 0 ? this.factsOn(readings) : []),
    ];
    if (hint !== this.explained) this.explained = undefined;
    const above = this.explained === undefined ? this.rowsAbove() : [];
    return { layers: [colours], notes, above, completion: this.complete(hint, cursor) };
  }

  accepts(hint: string): boolean {
    return this.statusOf(hint, 'done').state !== 'invalid';
  }

  choicesOn(key: string, hint: string, cursor: number): Completion | undefined {
    if (key === 'ctrl+space' || key === 'ctrl+t') return this.parts(hint, cursor);
    if (!key.endsWith('tab')) return undefined;
    const typed = hint.trim().toLowerCase();
    const fitting = this.offers.filter((offer) => offer.hint.toLowerCase().includes(typed));
    const mayComplete = typed !== '' && this.complete(hint, cursor) !== undefined;
    if (mayComplete && (fitting.length === 0 || typed.includes('@'))) return undefined;
    const offered = (fitting.length > 0 ? fitting : this.offers).map((offer) => [offer.hint, offer.question]);
    const templates = typed ? [] : this.templates.map(([name, { description }]) => [`@${name}`, description]);
    const items = (offered.length > 0 ? offered : templates).map(([label = '', detail = '']) => {
      return { label, insert: label, kind: 'hint', detail };
    });
    // What was typed is not lost: it comes round again.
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
    const blocks = isEnglish ? this.open(first ?? '').explain(1) : this.open(hint).explain(cursor);
    const factors = reading?.confidence.factors.map(({ description, points }) => `${description} (${points})`) ?? [];
    return [
      hint.trim() && (first || !isEnglish)
        ? render(blocks.filter(({ key }) => !key.startsWith('hint.err.syntax')))
        : said(text('cli.explain.english')),
      reading &&
        first &&
        said(
          text('cli.explain.reading', {
            structured: reading.structured.join('; '),
            meanings: reading.meanings.join(' '),
          }),
        ),
      reading && factors.length > 0 && said(text('cli.explain.factors', { score: reading.confidence.score, factors })),
      said(text('cli.explain.keys')),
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
    if (status.isExcused)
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
      text('cli.purpose', { intent: intents.join(', ') || '–', escalation }),
      text('cli.entities', { entities: entities.join(', ') || '–' }),
      text('cli.confidence', { bar: '█'.repeat(filled) + '░'.repeat(BAR_CELLS - filled), score, band }),
    ].map((line) => paint('dim', printable(line)));
  }

  private rowsAbove(): string[] {
    const { paint, height, width } = this.output;
    const { laidOut: sample } = this.session;
    if (this.overview?.height !== height) {
      const keys = wrap(text(`cli.keys.${sample.kind}`), width - 1).map((row) => paint('dim', row));
      const rows = drawOverview(sample, this.offers, this.templates, height - ROWS_KEPT - keys.length, paint);
      this.overview = { height, rows: [...rows, ...keys] };
    }
    return this.overview.rows;
  }

  /** Templates after an `@`, even in English, and whatever fits in a structured hint. */
  private complete(hint: string, cursor: number): Completion | undefined {
    const [, name] = /(?<!\w)@([\p{L}\p{N}_-]*)$/u.exec(hint.slice(0, cursor)) ?? [];
    const own = [...hintRanges(hint)].findLast(({ from }) => from < cursor);
    if (name === undefined && !(own && isStructured(hint.slice(own.from, Math.max(own.to, cursor))))) return undefined;
    const start = name === undefined ? 0 : cursor - name.length - 1;
    const { from, to, items } = this.open(name === undefined ? hint : `@${name}`).complete(cursor - start);
    return items.length > 0 ? { from: start + from, to: start + to, items } : undefined;
  }

  /** Segments or columns, written as the text around them is. */
  private parts(hint: string, cursor: number): Completion {
    const inGap = this.complete(hint, cursor);
    const own = inGap?.items.filter(({ kind }) => kind === 'segment' || kind === 'column') ?? [];
    if (inGap && own.length > 0) return { ...inGap, items: own };

    const { laidOut: sample } = this.session;
    const before = hint.slice(0, cursor);
    const [word = ''] = /[\p{L}\p{N}_]*$/u.exec(before) ?? [];
    const isNamed = /\b(?:segment|column) +$/i.test(before);
    const all = partsOf(sample).map(({ name, detail }) => {
      if (sample.kind === 'table')
        return { label: name, insert: isName(name) ? name : quoted(name), kind: 'column', detail };
      const label = `segment(${name})`;
      const startsHint = /(?:^|;)\s*$/.test(before.slice(0, cursor - word.length));
      return { label, insert: isNamed ? name : startsHint ? label : `segment ${name}`, kind: 'segment', detail };
    });
    const fitting = all.filter(({ label }) => label.toLowerCase().startsWith(word.toLowerCase()));
    if (fitting.length > 0) return { from: cursor - word.length, to: cursor, items: fitting };
    return { from: cursor, to: cursor, items: all.map((item) => ({ ...item, insert: ` ${item.insert}` })) };
  }

  private open(hint: string): Document {
    const { laidOut: sample, wizard, templates } = this.session;
    return dataHints.open(hint, { sample, wizard, templates });
  }
}
