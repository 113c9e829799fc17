import type { Reading } from '../../data-hints/index.js';
import { isError } from '../../data-hints/problem.js';
import { HintTree, looksStructured, parseHint } from '../../data-hints/syntax.js';
import { text } from '../../hosts/hints/text.js';
import { isStructured, progressOf } from './progress.js';
import type { HintSession } from './session.js';

export type State = 'parsing' | 'valid' | 'needs_clarification' | 'warning' | 'invalid';

/** How the text in the dialog stands. */
export interface Status {
  state: State;
  message: string;
  readings: Reading[];
  /** It is taken for unfinished only because someone is still typing. */
  isExcused?: boolean;
}

/** How far the typist has come: `typing`, `paused`, or `done`, when they have pressed Enter. */
export type Pace = 'typing' | 'paused' | 'done';

const UNREAD = ['unrecognised_syntax', 'unknown_template', 'unknown_column'];

export function statusOf(hint: string, session: HintSession, pace: Pace): Status {
  const { laidOut: sample, wizard, templates } = session;
  const readings = hint.trim() ? session.trial(hint) : [];
  const last = readings.at(-1);
  const waiting = (wanted: string) => text('cli.progress.bare', { wanted });
  if (!last && pace === 'done') return { state: 'invalid', message: text('cli.empty'), readings };
  if (!last) return { state: 'parsing', message: waiting(text(`cli.wanted.start.${sample.kind}`)), readings };

  const problems = readings.flatMap((reading) => reading.problems);
  const error = problems.find(isError);
  const half = hint.slice(last.from);
  const mayBeHalf = pace !== 'done' && half.trimEnd() === last.original && (!error || last.problems.includes(error));
  // The English reader finds a whole hint, and words left over, in some halves of structured ones.
  const isUnread = error ? UNREAD.includes(error.code) : last.unread.length > 0 && isStructured(half);
  const progress = mayBeHalf && isUnread && progressOf(half, { sample, wizard, templates }, pace === 'typing');
  if (progress) return { state: 'parsing', message: progress, readings };
  if (mayBeHalf && error && pace === 'typing' && mayGrowRight(last.original, isUnread))
    return { state: 'parsing', message: waiting(text('cli.wanted.more')), readings, isExcused: true };
  if (error) return { state: 'invalid', message: error.message, readings };

  const [question] = readings.flatMap(({ questions }) => questions);
  if (question) return { state: 'needs_clarification', message: text('cli.will_ask', question), readings };
  const warning = problems.find(({ severity }) => severity === 'warning');
  if (warning) return { state: 'warning', message: warning.message, readings };
  return { state: 'valid', message: readings.flatMap(({ structured }) => structured).join('; '), readings };
}

/**
 * English may, and so may the name or the number that ends a formula, a list of names or a year. Of other structured
 * hints, the grammar would have said so.
 */
function mayGrowRight(half: string, isUnread: boolean): boolean {
  const tree = parseHint(half);
  if (!tree) return isUnread && !looksStructured(half);
  const hint = new HintTree(tree, half).hints.at(-1);
  const isOpenEnded = hint && ('expression' in hint || ['names', 'years', 'header'].includes(hint.kind));
  return Boolean(isOpenEnded) && /[\p{L}\p{N}_]$/u.test(half);
}
