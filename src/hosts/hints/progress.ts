import { describeSource } from '../../data-hints/describe.js';
import type { Source } from '../../data-hints/hint.js';
import { type DataHintOptions, dataHints, type Hint, interpret } from '../../data-hints/index.js';
import { phrase } from '../../data-hints/problem.js';
import { HintTree, looksStructured, parseHint } from '../../data-hints/syntax.js';
import { isUnfinished } from '../repl/dialect.js';
import { text } from './text.js';

// Half a hint is understood by finishing it with a stand-in, and seeing what the stand-in is taken for.

const STAND_IN = 'stand_in';
const ENGLISH_ENDINGS = [STAND_IN, `is ${STAND_IN}`, `to ${STAND_IN}`, 'is an integer', 'integer', `"${STAND_IN}"`];
const STRUCTURED_ENDINGS = [': string', ') : string'];

/** What half a hint has said and what it waits for, or nothing if more typing cannot make it a hint. */
export function progressOf(half: string, options: DataHintOptions): string | undefined {
  const document = dataHints.open(half, options);
  const typed = document.complete(half.length);
  const isGrowing = typed.from < half.length && typed.items.some(({ insert }) => insert !== half.slice(typed.from));
  const found = document.diagnostics();
  const isStructured = looksStructured(half) || /^@|^\S+ *=/.test(half);
  const mayGoOn = (found.length > 0 && found.every(isUnfinished)) || isGrowing || half.endsWith(' -');
  if (!isStructured) {
    const english = englishProgress(half, options);
    // Any one word could start a constant.
    if (english || !half.includes(' ')) return english;
  }
  if (!mayGoOn) return undefined;

  const subject = subjectOf(half);
  const slot = document.slotAt(half.length);
  const wanted = slot && slot.hintMode !== 'segment_meaning' ? slot.prose : undefined;
  return subject ? waiting(subject, wanted) : text('cli.progress.bare', { wanted: wanted ?? text('cli.wanted.more') });
}

function subjectOf(half: string): Source | undefined {
  const start = half.slice(0, half.indexOf(')') + 1) || half;
  for (const whole of STRUCTURED_ENDINGS.map((ending) => start + ending)) {
    const tree = parseHint(whole);
    if (tree) return new HintTree(tree, whole).sources[0]?.source;
  }
  return undefined;
}

function englishProgress(half: string, options: DataHintOptions): string | undefined {
  for (const ending of ENGLISH_ENDINGS) {
    const { hints, unread } = interpret(`${half} ${ending}`, { templates: options.templates });
    const hint = unread.length === 0 && hints.at(-1);
    const wanted = hint && wantedFor(hint, ending);
    if (!hint || wanted === undefined) continue;
    const subject = 'source' in hint && hint.source.kind !== 'columns' && hint.source;
    return subject
      ? waiting(subject, wanted || undefined)
      : text('cli.progress.bare', { wanted: text('cli.wanted.more') });
  }
  return undefined;
}

/** Empty where anything may be said of the subject. */
function wantedFor(hint: Hint, ending: string): string | undefined {
  if (ending.startsWith('is ')) return hint.kind === 'name' || hint.kind === 'type' ? '' : undefined;
  if (hint.kind === 'type') return ending === 'integer' ? text('cli.wanted.type') : undefined;
  if (!JSON.stringify(hint).includes(STAND_IN)) return undefined;
  return hint.kind === 'name' ? text('cli.wanted.field') : text('cli.wanted.more');
}

function waiting(source: Source, wanted: string | undefined): string {
  const { kind, at } = source;
  const subject = kind === 'segment' && typeof at === 'number' ? `${kind} ${at}` : phrase(describeSource(source));
  const usual = text(kind === 'segment' ? 'cli.wanted.field' : 'cli.wanted.name_or_type');
  return text('cli.progress', { subject, wanted: wanted ?? usual });
}
