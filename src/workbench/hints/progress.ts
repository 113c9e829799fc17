import { type DataHintOptions, dataHints, interpret } from '../../data-hints/index.js';
import { describeSource, inWords, locate, looksStructured, readHint, type Source } from '../../data-hints/internal.js';
import type { DocumentOptions } from '../../index.js';
import { isSyntaxMistake, isUnfinished } from '../diagnostics.js';
import { textWith } from '../text.js';

// An unfinished hint is understood by finishing it with a stand-in, and seeing what the stand-in is taken for.

type Options = DataHintOptions & DocumentOptions;

/** This word can be read as a type, a name or a text. Of the endings, the first works most often. */
const STAND_IN = 'integer';
const ENGLISH_ENDINGS = [STAND_IN, `is ${STAND_IN}`, `to ${STAND_IN}`];
const STRUCTURED_ENDINGS = [': string', ') : string'];

/** Whether an unfinished hint is in structured syntax. Reading English with the grammar is slow, and gives no help. */
export function isStructured(partial: string): boolean {
  if (looksStructured(partial) || /^(?:@|\S+ *=|compute \S+ from|(?:skip|missing|context) *["'])/i.test(partial))
    return true;
  if (!partial.includes(' ')) return false;
  const document = dataHints.open(partial);
  if (document.diagnostics().some(isSyntaxMistake)) return false;
  // Any first word could be the name of a constant. After a keyword, there is something to offer.
  const hasOffer = () =>
    document.slotAt(partial.length) !== undefined || document.complete(partial.length).items.length > 0;
  return partial.trim().includes(' ') || hasOffer();
}

/** What an unfinished hint has said and what it waits for, or nothing if more typing cannot make it a hint. */
export function progressOf(partial: string, options: Options, isTyping: boolean): string | undefined {
  const words = partial.trimEnd();
  if (!isStructured(partial))
    return (
      englishProgress(words, options, isTyping ? 1 : Infinity) ?? (words.includes(' ') ? undefined : waiting(options))
    );
  const document = dataHints.open(partial, options);
  const typed = document.complete(partial.length);
  const isGrowing =
    typed.from < partial.length && typed.items.some(({ insert }) => insert !== partial.slice(typed.from));
  const found = isGrowing ? [] : document.diagnostics();
  if (!isGrowing && !(found.length > 0 && found.every(isUnfinished)) && !partial.endsWith(' -')) return undefined;

  const slot = document.slotAt(partial.length);
  return waiting(options, subjectOf(partial), slot?.hintMode === 'segment_meaning' ? undefined : slot?.prose);
}

function subjectOf(partial: string): Source | undefined {
  const start = partial.slice(0, partial.indexOf(')') + 1) || partial;
  const [tree] = STRUCTURED_ENDINGS.flatMap((ending) => readHint(start + ending) ?? []);
  return tree?.sources[0]?.source;
}

function englishProgress(partial: string, options: Options, tries: number): string | undefined {
  const { sample, templates, strings } = options;
  const text = textWith(strings);
  for (const ending of ENGLISH_ENDINGS.slice(0, tries)) {
    // The sample would object to the stand-in.
    const { hints, unread } = interpret(`${partial} ${ending}`, { templates });
    const hint = unread.length === 0 && hints.at(-1);
    if (!hint) continue;
    const subject = 'source' in hint && hint.source.kind !== 'columns' ? hint.source : undefined;
    if (subject && sample && !locate(subject, sample)) continue;
    if (!JSON.stringify(hint).includes(STAND_IN)) continue;
    if (hint.kind === 'type')
      return waiting(options, subject, subject?.kind === 'segment' ? undefined : text('cli.dialog.wanted.type'));
    return hint.kind === 'name' ? waiting(options, subject, text('cli.dialog.wanted.field')) : waiting(options);
  }
  return undefined;
}

function waiting({ strings }: Options, source?: Source, wanted?: string): string {
  const text = textWith(strings);
  if (!source) return text('cli.dialog.progress.bare', { wanted: wanted ?? text('cli.dialog.wanted.more') });
  const { kind, at } = source;
  const subject =
    kind === 'segment' && typeof at === 'number'
      ? text('cli.dialog.segment', { at })
      : inWords(describeSource(source), strings);
  const usual = text(kind === 'segment' ? 'cli.dialog.wanted.field' : 'cli.dialog.wanted.name_or_type');
  return text('cli.dialog.progress', { subject, wanted: wanted ?? usual });
}
