import * as fc from 'fast-check';
import type { Diagnostic, Document, DocumentOptions, Language, Range } from '../index.js';
import { applyEdits } from './cursor.js';
import { type SentenceOptions, type Sentences, sentencesOf } from './sentences.js';

export interface PropertyOptions extends DocumentOptions, SentenceOptions {
  /** Texts for random edits to put in, such as what opens and closes a comment. */
  fragments?: readonly string[] | undefined;
}

interface Subject extends Sentences {
  open(text: string): Document<unknown>;
  terminator: string;
  fragments: readonly string[];
}

/** What should hold in every language, as properties for `fc.assert`. Other options are passed to `language.open`. */
export function standardProperties<Options>(language: Language<Options>, options?: PropertyOptions & Options) {
  const terminator = language.reference(options?.mode).terminator ?? '';
  const subject: Subject = {
    ...sentencesOf(language, options),
    open: (text) => language.open(text, options),
    terminator,
    fragments: ['', '\n', "'", '"', '(', ')', terminator, ...(options?.fragments ?? [])],
  };
  return {
    'every cursor gets whole answers, with ranges in the text': answersAreWhole(subject),
    'concept spans nest, and highlights do not overlap': spansNest(subject),
    'edits give the same answers as opening the final text': editsMatchOpening(subject),
    'accepting a completion keeps a valid prefix valid': completionsAreValid(subject),
    'a fix removes its diagnostic': fixesWork(subject),
  };
}

/** Versions 4 and 5 of fast-check have different names for this type. */
type Property = ReturnType<typeof fc.property<[unknown, ...unknown[]]>>;

/** Each cursor of a text is tried, so the cost grows with the square of its length. */
const LONGEST_TEXT = 160;
/** A placeholder that nothing filled, or a key that stands in for a missing string. */
const UNFINISHED_WORDING = /\{\w+\}|\b(?:here|phrase|message|fix|detail)\.[a-z]\w*|\bundefined\b/g;

function answersAreWhole({ all, open }: Subject): Property {
  return fc.property(all, (whole) => {
    const text = whole.slice(0, LONGEST_TEXT);
    const doc = open(text);
    const diagnostics = doc.diagnostics();
    const ranges: (Range | undefined)[] = [...doc.highlights(), ...doc.statements(), ...diagnostics];
    const prose = diagnostics.flatMap(({ message, fixes }) => [message, ...fixes.map(({ title }) => title)]);
    for (const cursor of cursorsIn(text)) {
      const { concept, slot, completion, symbol, blocks, node } = answersAt(doc, cursor);
      if (cursor < completion.from || completion.to < cursor) fail(`The completion misses ${cursor}`, completion);
      ranges.push(concept, completion, symbol, symbol?.definition, node, ...blocks);
      prose.push(slot?.prose ?? '', symbol?.detail ?? '', ...blocks.map(({ here = '' }) => here));
    }
    const outside = ranges.find(
      (range) => range && !(0 <= range.from && range.from <= range.to && range.to <= text.length),
    );
    if (outside) fail('A range is not in the text', outside);
    const unfinished = prose.find((line) => line.match(UNFINISHED_WORDING)?.some((found) => !text.includes(found)));
    if (unfinished) fail('A string or a value is missing', unfinished);
  });
}

function spansNest({ all, open }: Subject): Property {
  return fc.property(all, (text) => {
    const doc = open(text);
    const found = cursorsIn(text).flatMap((cursor) => doc.conceptAt(cursor) ?? []);
    const spans = [...new Map(found.map((span) => [`${span.from} ${span.to}`, span])).values()];
    for (const one of spans) {
      const other = spans.find(({ from, to }) => one.from < from && from < one.to && one.to < to);
      if (other) fail('Two spans cross', [one, other]);
    }
    const overlapping = doc.highlights().find(({ from }, index, own) => from < (own[index - 1]?.to ?? 0));
    if (overlapping) fail('A highlight overlaps the one before it', overlapping);
  });
}

function editsMatchOpening({ all, open, terminator, fragments }: Subject): Property {
  const ending = fc.constantFrom(terminator, `${terminator}\n`, '\n', `${terminator}\r\n`);
  const script = fc.array(fc.tuple(all, ending), { maxLength: 6 }).map((statements) => statements.flat().join(''));
  const edit = fc.record({
    start: fc.nat(),
    length: fc.nat(12),
    insert: fc.oneof(all, fc.constantFrom(...fragments)),
    asksFirst: fc.boolean(),
  });
  return fc.property(script, fc.array(edit, { minLength: 1, maxLength: 6 }), fc.nat(), (first, edits, place) => {
    let text = first;
    const doc = open(text);
    for (const { start, length, insert, asksFirst } of edits) {
      if (asksFirst) doc.diagnostics();
      const from = start % (text.length + 1);
      const change = { from, to: Math.min(from + length, text.length), insert };
      doc.edit(change);
      text = applyEdits(text, [change]);
    }
    const everything = (own: Document<unknown>) => ({
      ...answersAt(own, place % (text.length + 1)),
      text: own.text,
      statements: own.statements(),
      diagnostics: own.diagnostics(),
      highlights: own.highlights(),
    });
    const [edited, opened] = [everything(doc), everything(open(text))];
    for (const name of Object.keys(edited) as (keyof typeof edited)[]) {
      if (JSON.stringify(edited[name]) !== JSON.stringify(opened[name]))
        fail(`The answers differ in ${name}`, { text, edited: edited[name], opened: opened[name] });
    }
  });
}

function completionsAreValid({ prefixes, open }: Subject): Property {
  const isUnfinished = ({ code, fixes }: Diagnostic) =>
    code === 'syntax.incomplete' || (code === 'syntax.unclosed' && /[)\]}]$/.test(fixes[0]?.edits[0]?.insert ?? ''));
  const mistakeIn = (text: string) =>
    open(text)
      .diagnostics()
      .find((found) => found.code.startsWith('syntax.') && !isUnfinished(found));
  return fc.property(prefixes, (text) => {
    fc.pre(!mistakeIn(text));
    const { from, to, items } = open(text).complete(text.length);
    for (const { insert } of items) {
      const accepted = applyEdits(text, [{ from, to, insert }]);
      const mistake = mistakeIn(accepted);
      if (mistake) fail('A completion makes a mistake', { accepted, mistake: mistake.message });
    }
  });
}

function fixesWork({ all, open }: Subject): Property {
  return fc.property(all, (text) => {
    const diagnostics = open(text).diagnostics();
    for (const { code, message, fixes } of diagnostics) {
      const countIn = (own: Diagnostic[]) => own.filter((one) => one.code === code && one.message === message).length;
      for (const { edits } of fixes) {
        const fixed = applyEdits(text, edits);
        if (countIn(open(fixed).diagnostics()) >= countIn(diagnostics))
          fail('A diagnostic outlives its fix', { fixed, message });
      }
    }
  });
}

function cursorsIn(text: string): number[] {
  return Array.from({ length: text.length + 1 }, (_, cursor) => cursor);
}

function answersAt(doc: Document<unknown>, cursor: number) {
  const node = doc.nodeAt(cursor);
  return {
    concept: doc.conceptAt(cursor),
    slot: doc.slotAt(cursor),
    completion: doc.complete(cursor),
    symbol: doc.symbolAt(cursor),
    blocks: doc.explain(cursor),
    node: node && { rule: node.rule, from: node.from, to: node.to },
  };
}

function fail(problem: string, evidence: unknown): never {
  throw new Error(`${problem}: ${JSON.stringify(evidence)}`);
}
