import type { Catalogue, Strings } from '../catalogue/catalogue.js';
import type { Message, Wording } from '../catalogue/wording.js';
import { applyEdits } from '../driver/draft.js';
import { codeOf, type Finding, type Severity, say } from '../driver/finding.js';
import { type Edit, inserting, type Range, type Span, touches } from '../driver/tree.js';
import type {
  Block,
  Completion,
  CompletionItem,
  Concept,
  Diagnostic,
  DocumentTree,
  Fold,
  Highlight,
  NameReference,
  NodeWithParent,
  OutlineItem,
  Refusal,
  Renaming,
  Slot,
  StatementInfo,
  SymbolInfo,
  SymbolName,
} from './answers.js';
import { chooseBlocks } from './blocks.js';
import { type BegunCompletion, CandidateSource, type CompletionOptions, UNAWAITED } from './candidates.js';
import { Checker } from './checker.js';
import { completionItems, type Unsupplied } from './completion.js';
import type { AnalysedText, AnyDefinition, Candidate, GrammarNames, NameAnswers } from './definition.js';
import { checkedEdits, checkLength } from './edits.js';
import { foldsOf, selectionRangesOf } from './folds.js';
import { type CursorGap, Gaps } from './gap.js';
import type { LanguageError } from './guard/language-error.js';
import { highlightsOf, symbolKind } from './highlights.js';
import type { ModeParser } from './mode.js';
import type { DocumentNames, NamesOfText } from './names/names.js';
import type { SymbolTables } from './names/scope.js';
import { documentTree, nodeAt } from './nodes.js';
import { Segments } from './segments.js';
import { formAt, innermost, type Statement, shifted } from './statement.js';
import type { Worlds } from './worlds.js';

export interface DocumentOptions {
  /** Default: the language's first mode. */
  mode?: string | undefined;
  /** A catalogue laid over the language's own, key by key. */
  strings?: Strings | undefined;
  /** By diagnostic code. */
  severity?: Readonly<Record<string, Severity | 'off'>> | undefined;
  /** Takes each failure of the language's own functions, which then count as giving nothing. Only `open` reads it. */
  onError?: ((error: LanguageError) => void) | undefined;
  /** @internal The text goes on from those that have been passed on to this. */
  earlier?: EarlierTexts | undefined;
}

/** What the texts before a document have declared, as a REPL's earlier inputs do. */
export interface EarlierTexts {
  names: SymbolTables;
  /** Without it, the world comes from the document's options. */
  world?: { value: unknown } | undefined;
}

interface CompiledLanguage {
  definition: AnyDefinition;
  modes: ReadonlyMap<string, ModeParser>;
  catalogue: Catalogue;
  names: NamesOfText | undefined;
  unsupplied: Unsupplied | undefined;
}

/** A statement, where it is, and the cursor in its own offsets. */
interface Place {
  statement: Statement;
  index: number;
  start: number;
  at: number;
}

/** The gravest comes first. */
const SEVERITIES = ['error', 'warning', 'info'];
/** Stands for whatever is typed next. */
const LETTER = 'x';
const LONGEST_WORD = 100;
/** In a long text, a form that is further from the cursor is not the one to explain. */
const FURTHEST_FORM = 1000;

const byStart = (one: Range, other: Range) => one.from - other.from;
const isMistake = ({ code }: Diagnostic) => /^syntax\.(?!incomplete$|unclosed$)/.test(code);

/** A text in one language, and the answers about it. A cursor outside the text counts as being at the nearer end. */
export interface Document<Options = object, Names extends GrammarNames = GrammarNames>
  extends Omit<EngineDocument<Options, Names>, 'finalWorld' | 'passOn' | 'analysed'> {
  /** @internal A document that only wraps another may lack it. */
  passOn?(): void;
  /** @internal */
  analysed?(): AnalysedText;
}

export class EngineDocument<Options = object, Names extends GrammarNames = GrammarNames> {
  private options: DocumentOptions = {};
  private catalogue!: Catalogue;
  private segments!: Segments;
  private checker!: Checker;
  private worlds!: Worlds;
  private gaps!: Gaps;
  private knownNames: DocumentNames | undefined = undefined;
  private knownAnswers: NameAnswers | undefined = undefined;
  private knownTree: DocumentTree | undefined = undefined;
  private readonly source: CandidateSource;

  /** @internal */
  constructor(
    private readonly language: CompiledLanguage,
    text: string,
    options: DocumentOptions = {},
  ) {
    if (typeof text !== 'string') throw new TypeError('A document is opened on a string.');
    checkLength(text.length);
    this.source = new CandidateSource(language.definition);
    this.setUp(options, text);
  }

  get text(): string {
    return this.segments.text;
  }

  /** @internal A part of `text`. After an edit it costs less than `text`, which is joined again. */
  slice({ from, to }: Range): string {
    const { segments } = this;
    const first = segments.indexAt(from);
    const parts = segments.list.slice(first, segments.indexAt(to) + 1).map(({ text }) => text);
    return parts.join('').slice(from - segments.startOf(first), to - segments.startOf(first));
  }

  /** @internal Whether `text` holds these words, which have no terminator in them. */
  includes(words: string): boolean {
    return this.segments.list.some(({ text }) => text.includes(words));
  }

  /** It stays as it is when the document is edited: ask again for the new one. */
  get tree(): DocumentTree<Names['partialTree']> {
    this.knownTree ??= documentTree(this.text, this.segments.placed());
    return this.knownTree;
  }

  /** Changes the options that are given, and keeps the rest. */
  configure(options: DocumentOptions & Options): void {
    this.setUp({ ...this.options, ...options });
    this.source.cancelAll();
  }

  /** Edits are in offsets from before any of them. It gives the range outside which highlights have only moved. */
  edit(edits: Edit | readonly Edit[]): Range {
    const { segments } = this;
    this.knownTree = this.knownNames = this.knownAnswers = undefined;
    // Edits are made from the last to the first, so the range's end is kept as a distance from the end of the text.
    let [from, tail] = [segments.length, segments.length];
    for (const edit of checkedEdits(Array.isArray(edits) ? edits : [edits], segments.length).reverse()) {
      const splice = segments.edit(edit);
      this.checker.follow(splice);
      const next = splice.first + splice.added;
      from = Math.min(from, segments.startOf(splice.first));
      tail = Math.min(tail, next < segments.list.length ? segments.length - segments.startOf(next) : 0);
    }
    this.source.cancelAll();
    return { from, to: Math.max(from, segments.length - tail) };
  }

  /** The innermost clause with a topic that touches the cursor. */
  conceptAt(cursor: number): Concept<Names['topic']> | undefined {
    const { statement, start, at } = this.placeOf(cursor);
    const span = this.conceptSpan(statement, at);
    return span && { topic: span.name, from: start + span.from, to: start + span.to };
  }

  slotAt(cursor: number): Slot<Names['hintMode']> | undefined {
    const gap = this.gapAt(this.offsetOf(cursor));
    return gap && this.slotOf(gap);
  }

  /** It does not wait for asynchronous candidates, and cancels them. */
  complete(cursor: number): Completion {
    return this.beginCompletion(cursor, UNAWAITED).now;
  }

  /** It rejects when `signal` is aborted, and with an `AbortError` when the document is changed meanwhile. */
  async completeAsync(cursor: number, options?: CompletionOptions): Promise<Completion> {
    options?.signal?.throwIfAborted();
    const { now, later } = this.beginCompletion(cursor, options);
    return later ?? now;
  }

  /** For a host that shows the keywords while it waits for the rest. */
  beginCompletion(cursor: number, options?: CompletionOptions): BegunCompletion {
    const offset = this.offsetOf(cursor);
    const gap = this.gapAt(offset);
    if (!gap) return { now: { from: offset, to: offset, items: [] } };
    const named = this.names?.candidates(gap);
    const listOf = (given: Candidate[]) => {
      const supplied = named ? given.concat(named) : given;
      const { definition, unsupplied } = this.language;
      const items = completionItems(definition, gap, this.catalogue, () => this.usualCase(gap), supplied, unsupplied);
      return { from: gap.range.from, to: gap.range.to, items };
    };
    return this.source.begin(gap, listOf, options);
  }

  diagnostics(): Diagnostic[] {
    const all: Diagnostic[] = [];
    this.checker.forEachWithFindings((statement, index, findings) => {
      for (const diagnostic of this.diagnosticsOf(statement, index, findings)) all.push(diagnostic);
    });
    return this.withNames(all);
  }

  /**
   * Does the work of `diagnostics` until `shouldPause` says so, which it asks after each statement. It gives whether all
   * is done, or with a `cursor`, all that questions there need. The document may be edited between two calls.
   */
  checkUntil(shouldPause: () => boolean, cursor?: number): boolean {
    if (cursor === undefined) return this.checker.run(shouldPause);
    const index = this.segments.indexAt(this.offsetOf(cursor));
    const isReady = () => this.worlds.firstStale >= index;
    if (!isReady()) this.checker.run(() => isReady() || shouldPause());
    return isReady();
  }

  /** The highlights that overlap `range`, in order. */
  highlights({ from, to }: Range = { from: 0, to: this.segments.length }): Highlight[] {
    const { segments } = this;
    const all: Highlight[] = [];
    for (let index = segments.indexAt(from), last = segments.indexAt(to); index <= last; index++) {
      const { statements, text } = segments.at(index);
      const start = segments.startOf(index);
      let end = 0;
      for (const statement of statements) {
        const base = start + statement.offset;
        const isInRange = base < to && from <= base + statement.text.length;
        const wanted = { from: from - base, to: to - base };
        for (const own of isInRange ? highlightsOf(statement, wanted, this.language.definition.highlights) : [])
          all.push({ from: base + own.from, to: base + own.to, kind: own.kind });
        end = statement.offset + statement.text.length;
      }
      const terminator = text.slice(end);
      if (terminator.trim()) all.push({ from: start + end, to: start + text.length, kind: symbolKind(terminator) });
    }
    return all.filter((highlight) => highlight.from < to && from < highlight.to);
  }

  /** The statements that touch `range`, in order. */
  statements(range?: Range): StatementInfo<Names['form']>[] {
    const all: StatementInfo[] = [];
    for (const [{ range: own, form, mode, errors }, start] of this.segments.placed(range)) {
      if (!own) continue;
      const [from, to] = [start + own.from, start + own.to];
      if (!range || (from <= range.to && range.from <= to))
        all.push({ from, to, ...(form && { form }), mode: mode.name, complete: errors.length === 0 });
    }
    return all;
  }

  nodeAt(cursor: number): NodeWithParent<Names['node']> | undefined {
    const { statement, start, at } = this.placeOf(cursor);
    return nodeAt(statement, start, start + at);
  }

  symbolAt(cursor: number): SymbolInfo | undefined {
    const place = this.placeOf(cursor);
    const { statement, at } = place;
    const parsed = statement.parsed();
    const found = this.language.definition.symbolAt?.(
      parsed,
      statement.result.draft.fromTyped(at),
      this.worldAt(place),
    );
    const named = found ? undefined : this.names?.symbolAt(this.offsetOf(cursor));
    if (named) return { ...named, detail: this.catalogue.phrase(named.detail, parsed.mode) };
    if (!found || parsed.isGuessed(found.from)) return undefined;
    const { kind, name, owner, definition } = found;
    const detail = this.catalogue.phrase(found.detail, parsed.mode);
    return { kind, name, ...(owner && { owner }), detail, ...parsed.locate(found), ...(definition && { definition }) };
  }

  /** Where the text declares a symbol that is still there at its end. The symbol may come from another document. */
  definitionOf(symbol: SymbolName): Range | undefined {
    return this.language.definition.definitionOf?.(symbol, this.worlds.final()) ?? this.names?.definitionOf(symbol);
  }

  /** Each place where the name at the cursor is declared or used, in order. */
  references(cursor: number): NameReference[] {
    return this.nameAnswers?.references(this.offsetOf(cursor)) ?? [];
  }

  /** The range of the name that `rename` would change, or why no new name would do. */
  prepareRename(cursor: number): Range | { refusal: Refusal } {
    const found = this.nameAnswers?.renamable(this.offsetOf(cursor)) ?? say('phrase.rename.unsupported');
    return 'key' in found ? { refusal: this.refusal(found) } : { from: found.from, to: found.to };
  }

  /** The edits that rename what is named at the cursor, or why that would not be safe. It does not make them. */
  rename(cursor: number, name: string): Renaming {
    if (typeof name !== 'string') throw new TypeError('The new name is a string.');
    const found = this.nameAnswers?.rename(this.offsetOf(cursor), name) ?? say('phrase.rename.unsupported');
    return 'key' in found ? { refusal: this.refusal(found) } : { edits: found };
  }

  outline(): OutlineItem[] {
    return this.nameAnswers?.outline() ?? [];
  }

  /** The folds that start in `range`, in order. */
  folds(range: Range = { from: 0, to: this.segments.length }): Fold[] {
    return this.segments.placed(range).flatMap((placed) => foldsOf(placed, range));
  }

  /** The ranges that a selection at the cursor grows through, innermost first. */
  selectionRanges(cursor: number): Range[] {
    const { statement, start, at } = this.placeOf(cursor);
    return selectionRangesOf(statement, at).map((range) => shifted(range, start));
  }

  /** Whether the last statement has ended, so that a word typed after the text and `space` would start another. */
  hasEnded(space = ' '): boolean {
    const last = this.segments.preview(inserting(this.segments.length, space + LETTER)).made.at(-1);
    const [mode, text] = this.segments.mode.afterEscape(last?.body ?? '');
    return mode.driver.lexer.skipSpaces(text, 0) === text.length - LETTER.length;
  }

  /**
   * Whether typing on at the cursor could mend all the syntax errors, as `m:` grows into the keyword `m:n`, or `not`
   * into the name `note`. Text that is only unfinished counts as mended.
   */
  canMendByTyping(cursor: number): boolean {
    const offset = this.offsetOf(cursor);
    const typed = /\S*$/.exec(this.text.slice(Math.max(offset - LONGEST_WORD, 0), offset))?.[0].toLowerCase();
    if (!typed) return false;
    const mistakes = this.diagnostics().filter(isMistake);
    const areWithin = (from: number, to: number) => mistakes.every((own) => from <= own.from && own.to <= to);
    const isLonger = ({ label }: CompletionItem) =>
      label.length > typed.length && label.toLowerCase().startsWith(typed);
    const wordStart = offset - typed.length;
    if (areWithin(wordStart, offset) && this.complete(wordStart).items.some(isLonger)) return true;

    // Only the statements that one more letter would change are tried, in a document of their own.
    const { first, made } = this.segments.preview(inserting(offset, LETTER));
    const [start, text] = [this.segments.startOf(first), made.map((own) => own.text).join('')];
    if (!areWithin(start, start + text.length - LETTER.length)) return false;
    const definition = { ...this.language.definition, world: () => this.worlds.before(first) };
    return !new EngineDocument({ ...this.language, definition }, text, this.options).diagnostics().some(isMistake);
  }

  explain(cursor: number): Block[] {
    const own = this.placeOf(cursor);
    // Right after a terminator, the statement that it ends is the one to explain.
    const follows = own.at === 0 && own.start > 0 && own.statement.range?.from !== 0;
    const previous = follows ? this.placeOf(own.start - 1) : undefined;
    const endsPrevious = previous?.statement.range && /\S/.test(this.segments.at(previous.index).text.slice(-1));
    const place = previous && endsPrevious ? previous : own;

    const { statement, index, start, at } = place;
    const { range, mode } = statement;
    const spans = statement.spansAround({ from: at - FURTHEST_FORM, to: at + FURTHEST_FORM });
    const form = formAt(mode, spans, at);
    // If a statement has only one form, its block covers the whole statement, errors included.
    const isOnly =
      !statement.long &&
      spans.every(({ kind, from, to }) => kind !== 'form' || (form && form.from <= from && to <= form.to));
    // Someone who has written nothing yet needs to know what goes there, not that it is missing.
    const findings = range ? this.checker.findings(statement, index) : [];
    const all = this.withNames(this.diagnosticsOf(statement, index, findings));
    const diagnostics = all.filter((found) => touches(found, start + at));
    // On a line before the statement's first, the cursor is not yet in it.
    const begun = range && statement.text.slice(at, range.from).search(/[\r\n]/) < 0;
    return chooseBlocks(this.catalogue, {
      mode: mode.name,
      form: form && begun ? shifted({ ...form, ...(isOnly && range) }, start) : undefined,
      diagnostic: diagnostics.sort(
        (one, other) => SEVERITIES.indexOf(one.severity) - SEVERITIES.indexOf(other.severity),
      )[0],
      unfinished: all.find(({ code, to }) => code === 'syntax.incomplete' && to < start + at),
      builtIn: () => {
        const { builtIns } = this.language.definition;
        return builtIns?.at(statement.parsed(), statement.result.draft.fromTyped(at), this.worldAt(place));
      },
      concept: () => {
        const span = this.conceptSpan(statement, at);
        return (
          span && { topic: span.name, from: start + span.from, to: start + span.to, here: this.hereOf(place, span) }
        );
      },
      slot: () => {
        const gap = this.gapAt(start + at);
        const slot = gap && this.slotOf(gap);
        return slot && { ...slot, ...gap.range };
      },
    });
  }

  /** @internal */
  finalWorld(): unknown {
    return this.worlds.final();
  }

  /** @internal Adds what this text declares to its `earlier` texts. */
  passOn(): void {
    const { earlier } = this.options;
    if (earlier && this.language.definition.effect) earlier.world = { value: this.worlds.final() };
    this.names?.passOn();
  }

  /** @internal It holds until the next edit. */
  analysed(): AnalysedText {
    const { segments, worlds, text } = this;
    return {
      text,
      statements: segments.placed().map(([statement, from]) => ({
        from,
        to: from + statement.text.length,
        text: statement.text,
        isBroken: statement.errors.length > 0,
        form: statement.form,
        lexemes: () => statement.mode.driver.lexer.lexemes(statement.text),
        parsed: () => statement.parsed(),
        world: () => worlds.before(segments.indexAt(from), statement.offset),
      })),
      finalWorld: () => worlds.final(),
      errors: () => this.diagnostics().filter(({ severity }) => severity === 'error'),
      edited: (edits) => new EngineDocument(this.language, applyEdits(text, edits), this.options).analysed(),
    };
  }

  private get nameAnswers(): NameAnswers | undefined {
    this.knownAnswers ??= this.names ?? this.language.definition.namesIn?.([this.analysed()], 0);
    return this.knownAnswers;
  }

  private get names(): DocumentNames | undefined {
    this.knownNames ??= this.language.names?.(this.segments, this.options.earlier?.names);
    return this.knownNames;
  }

  private setUp(options: DocumentOptions, text?: string): void {
    const { modes, definition, catalogue } = this.language;
    const [first] = modes.values();
    const mode = options.mode === undefined ? first : modes.get(options.mode);
    if (!mode)
      throw new RangeError(`There is no mode named ${options.mode}. The modes are: ${[...modes.keys()].join(', ')}.`);
    const severity = Object.values(options.severity ?? {}).find((own) => own !== 'off' && !SEVERITIES.includes(own));
    if (severity !== undefined)
      throw new RangeError(`There is no severity named ${severity}. They are: ${SEVERITIES.join(', ')}, off.`);
    if (typeof options.strings === 'string') throw new TypeError('`strings` is an object, such as parsed YAML.');
    const world = options.earlier?.world ? options.earlier.world.value : definition.world?.(options);
    this.catalogue = catalogue.under(options.strings);
    if (text !== undefined || mode !== this.segments.mode) {
      this.segments = new Segments(text ?? this.text, mode);
      this.checker = new Checker(definition, this.segments);
      this.worlds = this.checker.worlds;
    }
    this.checker.startFrom(world);
    this.gaps = new Gaps(mode);
    this.options = { ...options };
    this.knownTree = this.knownNames = this.knownAnswers = undefined;
  }

  private offsetOf(cursor: number): number {
    return Math.min(Math.max(Math.trunc(cursor) || 0, 0), this.segments.length);
  }

  private placeOf(cursor: number): Place {
    const offset = this.offsetOf(cursor);
    const index = this.segments.indexAt(offset);
    const base = this.segments.startOf(index);
    const { statements } = this.segments.at(index);
    const statement = statements.reduce((found, next) => (base + next.offset <= offset ? next : found));
    const start = base + statement.offset;
    return { statement, index, start, at: Math.min(offset - start, statement.text.length) };
  }

  private worldAt({ index, statement }: Place): unknown {
    return this.worlds.before(index, statement.offset);
  }

  private gapAt(offset: number): CursorGap | undefined {
    const index = this.segments.indexAt(offset);
    const start = this.segments.startOf(index);
    const segment = this.segments.at(index);
    const { body, reuse } = segment;
    const result = reuse && segment.statements[0]?.long;
    if (result) return this.gaps.inLong({ text: body, result, reuse }, offset, this.worlds.before(index));
    return this.gaps.at(body, Math.min(offset - start, body.length), start, (own) => this.worlds.before(index, own));
  }

  private slotOf(gap: CursorGap): Slot | undefined {
    const { hintMode, mode } = gap;
    if (!hintMode) return undefined;
    const exact = this.language.definition.prose?.(gap);
    const prose = (exact && this.catalogue.words(exact, mode)) ?? this.catalogue.text(`slot.${hintMode}`, mode);
    return prose ? { hintMode, prose } : undefined;
  }

  private conceptSpan(statement: Statement, at: number): Span | undefined {
    const spans = statement.spansAround({ from: at, to: at }).filter(({ kind }) => kind === 'concept');
    const span = innermost(spans, at);
    const name = span && this.language.definition.topicOf?.(statement.parsed(), inDraft(statement, span));
    return name ? { kind: 'concept', name, from: span.from, to: span.to } : span;
  }

  private hereOf(place: Place, span: Span): string | undefined {
    const { statement } = place;
    const wording = this.language.definition.here?.(statement.parsed(), inDraft(statement, span), this.worldAt(place));
    return wording && this.catalogue.words(wording, statement.mode.name);
  }

  /** A word that shows the user's case for keywords: the first of this statement, or else of the one before. */
  private usualCase({ prefix, segmentStart: start, next }: CursorGap): string {
    const first = prefix.mode.driver.lexer.next(prefix.statementText, 0);
    if (first || start === 0) return (first ?? next)?.text ?? '';
    const [mode, previous] = this.segments.mode.afterEscape(this.segments.at(this.segments.indexAt(start - 1)).body);
    return mode.driver.lexer.next(previous, 0)?.text ?? '';
  }

  private diagnosticsOf(statement: Statement, index: number, findings: readonly Finding<Message>[]): Diagnostic[] {
    const start = this.segments.startOf(index) + statement.offset;
    const diagnostics: Diagnostic[] = [];
    for (const finding of findings) this.addDiagnostic(diagnostics, finding, start, statement.mode.name);
    return diagnostics.length > 1 ? diagnostics.sort(byStart) : diagnostics;
  }

  /** Adds the document's unknown and duplicate names. */
  private withNames(diagnostics: Diagnostic[]): Diagnostic[] {
    const findings = this.names?.findings();
    if (!findings?.length) return diagnostics;
    for (const finding of findings) this.addDiagnostic(diagnostics, finding, 0, finding.mode);
    return diagnostics.sort(byStart);
  }

  private addDiagnostic(diagnostics: Diagnostic[], finding: Finding<Message>, start: number, mode: string): void {
    const code = codeOf(finding);
    const severity = this.options.severity?.[code] ?? finding.severity ?? 'error';
    if (severity === 'off') return;
    const fixes = (finding.fixes ?? []).map(({ title, edits }) => ({
      title: this.catalogue.phrase(title, mode),
      edits: edits.map(({ from, to, insert }) => ({ from: start + from, to: start + to, insert })),
    }));
    const message = this.catalogue.phrase(finding.message, mode);
    diagnostics.push({ code, severity, from: start + finding.from, to: start + finding.to, message, fixes });
  }

  private refusal(message: Wording): Refusal {
    return { code: codeOf({ message }), message: this.catalogue.phrase(message, this.segments.mode.name) };
  }
}

function inDraft({ result: { draft } }: Statement, { name, from, to }: Span): Concept {
  return { topic: name, from: draft.fromTyped(from, 'after'), to: draft.fromTyped(to) };
}
