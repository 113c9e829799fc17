import type { Reading } from '../../data-hints/index.js';
import { isError, looksStructured, readHint } from '../../data-hints/internal.js';
import { isStructured, progressOf } from './progress.js';
import type { HintSession } from './session.js';

export type State = 'parsing' | 'valid' | 'needs_clarification' | 'warning' | 'invalid';

/** What the hint dialog says about the text that is in it. */
export interface Status {
  state: State;
  message: string;
  readings: Reading[];
  /** It has an error, which is held back until the typing pauses. */
  hasHiddenError?: boolean;
}

/** How far the typist has come: `typing`, `paused`, or `done`, when they have pressed Enter. */
export type Pace = 'typing' | 'paused' | 'done';

const UNREAD = ['unrecognised_syntax', 'unknown_template', 'unknown_column'];

export function statusOf(hint: string, session: HintSession, pace: Pace): Status {
  const { laidOut: sample, text } = session;
  const readings = hint.trim() ? session.trial(hint) : [];
  const last = readings.at(-1);
  const waiting = (wanted: string) => text('cli.dialog.progress.bare', { wanted });
  if (!last && pace === 'done') return { state: 'invalid', message: text('cli.dialog.empty'), readings };
  if (!last) return { state: 'parsing', message: waiting(text(`cli.dialog.wanted.start.${sample.kind}`)), readings };

  const problems = readings.flatMap((reading) => reading.problems);
  const error = problems.find(isError);
  const partial = hint.slice(last.from);
  const mayBePartial =
    pace !== 'done' && partial.trimEnd() === last.original && (!error || last.problems.includes(error));
  // The English reader finds a whole hint, and words left over, in some unfinished structured ones.
  const isUnread = error ? UNREAD.includes(error.code) : last.unread.length > 0 && isStructured(partial);
  const progress = mayBePartial && isUnread && progressOf(partial, { ...session.context, sample }, pace === 'typing');
  if (progress) return { state: 'parsing', message: progress, readings };
  if (mayBePartial && error && pace === 'typing' && mayBecomeRight(last.original, isUnread))
    return { state: 'parsing', message: waiting(text('cli.dialog.wanted.more')), readings, hasHiddenError: true };
  if (error) return { state: 'invalid', message: error.message, readings };

  const [question] = readings.flatMap(({ questions }) => questions);
  if (question) return { state: 'needs_clarification', message: text('cli.dialog.will_ask', question), readings };
  const warning = problems.find(({ severity }) => severity === 'warning');
  if (warning) return { state: 'warning', message: warning.message, readings };
  return { state: 'valid', message: readings.flatMap(({ structured }) => structured).join('; '), readings };
}

/**
 * Whether more typing may put a hint's error right. That holds for English, and for the name or number that ends a
 * formula, a list of names or a year. For other structured hints, the grammar has already said whether they are unfinished.
 */
function mayBecomeRight(partial: string, isUnread: boolean): boolean {
  const tree = readHint(partial);
  if (!tree) return isUnread && !looksStructured(partial);
  const hint = tree.hints.at(-1);
  const isOpenEnded = hint && ('expression' in hint || ['names', 'years', 'header'].includes(hint.kind));
  return Boolean(isOpenEnded) && /[\p{L}\p{N}_]$/u.test(partial);
}
