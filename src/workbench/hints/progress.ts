import { describeSource } from '../../data-hints/describe.js';
import type { Source } from '../../data-hints/hint.js';
import { type DataHintOptions, dataHints, interpret } from '../../data-hints/index.js';
import { inWords } from '../../data-hints/internal.js';
import { locate } from '../../data-hints/sample.js';
import { HintTree, looksStructured, parseHint } from '../../data-hints/syntax.js';
import { text } from '../../hosts/hints/text.js';
import { isSyntaxMistake, isUnfinished } from '../diagnostics.js';

// Half a hint is understood by finishing it with a stand-in, and seeing what the stand-in is taken for.

/** It serves as a type, a name or a text. The first way to end on it is the one that works most often. */
const STAND_IN = 'integer';
const ENGLISH_ENDINGS = [STAND_IN, `is ${STAND_IN}`, `to ${STAND_IN}`];
const STRUCTURED_ENDINGS = [': string', ') : string'];

/** Whether half a hint is best helped as structured syntax. To help with English as if it were is slow, and no help. */
export function isStructured(half: string): boolean {
  if (looksStructured(half) || /^(?:@|\S+ *=|compute \S+ from|(?:skip|missing|context) *["'])/i.test(half)) return true;
  if (!half.includes(' ')) return false;
  const document = dataHints.open(half);
  if (document.diagnostics().some(isSyntaxMistake)) return false;
  // Any first word could be the name of a constant. After a keyword, there is something to offer.
  const hasOffer = () => document.slotAt(half.length) !== undefined || document.complete(half.length).items.length > 0;
  return half.trim().includes(' ') || hasOffer();
}

/** What half a hint has said and what it waits for, or nothing if more typing cannot make it a hint. */
export function progressOf(half: string, options: DataHintOptions, isHurried: boolean): string | undefined {
  const words = half.trimEnd();
  if (!isStructured(half))
    return englishProgress(words, options, isHurried ? 1 : Infinity) ?? (words.includes(' ') ? undefined : waiting());
  const document = dataHints.open(half, options);
  const typed = document.complete(half.length);
  const isGrowing = typed.from < half.length && typed.items.some(({ insert }) => insert !== half.slice(typed.from));
  const found = isGrowing ? [] : document.diagnostics();
  if (!isGrowing && !(found.length > 0 && found.every(isUnfinished)) && !half.endsWith(' -')) return undefined;

  const slot = document.slotAt(half.length);
  return waiting(subjectOf(half), slot?.hintMode === 'segment_meaning' ? undefined : slot?.prose);
}

function subjectOf(half: string): Source | undefined {
  const start = half.slice(0, half.indexOf(')') + 1) || half;
  for (const whole of STRUCTURED_ENDINGS.map((ending) => start + ending)) {
    const tree = parseHint(whole);
    if (tree) return new HintTree(tree, whole).sources[0]?.source;
  }
  return undefined;
}

function englishProgress(half: string, { sample, templates }: DataHintOptions, tries: number): string | undefined {
  for (const ending of ENGLISH_ENDINGS.slice(0, tries)) {
    // The sample would object to the stand-in.
    const { hints, unread } = interpret(`${half} ${ending}`, { templates });
    const hint = unread.length === 0 && hints.at(-1);
    if (!hint) continue;
    const subject = 'source' in hint && hint.source.kind !== 'columns' ? hint.source : undefined;
    if (subject && sample && !locate(subject, sample)) continue;
    if (!JSON.stringify(hint).includes(STAND_IN)) continue;
    if (hint.kind === 'type')
      return waiting(subject, subject?.kind === 'segment' ? undefined : text('cli.wanted.type'));
    return hint.kind === 'name' ? waiting(subject, text('cli.wanted.field')) : waiting();
  }
  return undefined;
}

function waiting(source?: Source, wanted?: string): string {
  if (!source) return text('cli.progress.bare', { wanted: wanted ?? text('cli.wanted.more') });
  const { kind, at } = source;
  const subject =
    kind === 'segment' && typeof at === 'number'
      ? text('cli.segment', { at })
      : inWords(describeSource(source), undefined);
  const usual = text(kind === 'segment' ? 'cli.wanted.field' : 'cli.wanted.name_or_type');
  return text('cli.progress', { subject, wanted: wanted ?? usual });
}
