import { catalogue, Refusal, say } from '../../sql/dialects/sqlite/to-sql/refusal.js';
import type { Wording } from '../../toolkit.js';
import type { Connection } from '../connection.js';
import type { Outcome, Success } from '../database.js';
import { type Effect, effectsInWords } from '../effects.js';
import { fileError } from '../errors.js';
import { failureOf } from '../failure.js';
import type { Job } from '../job.js';
import type { Entry, Recorder } from './recorder.js';

export type Direction = 'undo' | 'redo';

const LONGEST_QUOTE = 80;

export function entryOf({ text, mode }: Job, effects: readonly Effect[]): Omit<Entry, 'wroteElsewhere'> {
  const line = [
    ...text
      .slice(0, 4 * LONGEST_QUOTE)
      .replace(/\s+/g, ' ')
      .replace(/^ ?:?| $/g, '')
      .replaceAll('`', '"'),
  ];
  const statement = line.length > LONGEST_QUOTE ? `${line.slice(0, LONGEST_QUOTE - 1).join('')}…` : line.join('');
  const what =
    effects.length > 0
      ? say('phrase.change.with_effects', { statement, effects: effectsInWords(effects, 'did') })
      : say('phrase.change', { statement });
  return { what, source: { text, mode } };
}

/** Carries out `undo` or `redo`, and says what it took back or made again. */
export async function undoOrRedo(
  direction: Direction,
  recorder: Recorder | undefined,
  connection: Connection,
  run: (source: NonNullable<Entry['source']>) => Outcome,
): Promise<Outcome> {
  const success = (...notes: Wording[]): Success => {
    const words = notes.map((note) => catalogue.phrase(note));
    return { ok: true, form: direction, notes: words, changes: { own: 0, other: 0 }, wrote: true };
  };
  try {
    if (!recorder) throw new Refusal(say('message.database.undo.off'));
    if (connection.inTransaction && direction === 'undo')
      return success(say('phrase.undo', { what: recorder.undoInTransaction().what }));
    if (connection.inTransaction) return recorder.redoInTransaction(run);

    recorder.finish();
    const { what, wroteElsewhere, patch } = await recorder.history.step(direction);
    if (wroteElsewhere && patch.size === 0)
      throw new Refusal(say(`message.database.undo.elsewhere.${direction}`, { what }));
    return success(say(`phrase.${direction}`, { what }), ...(wroteElsewhere ? [say('phrase.undo.elsewhere')] : []));
  } catch (error) {
    const wording = error instanceof Refusal ? error.wording : fileError((error as Error).message);
    return failureOf(wording, { from: 0, to: direction.length });
  }
}
