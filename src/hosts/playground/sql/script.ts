import type { Database, Outcome } from '../../../database/browser.js';
import { sql } from '../../../sql/index.js';
import { isSyntaxMistake } from '../../../workbench/diagnostics.js';
import { type Explanation, firstError } from '../../../workbench/script/errors.js';
import { ScriptReader } from '../../../workbench/script/reader.js';
import { firstBroken, modeSetBy, type Step, stepsOf } from '../../../workbench/script/steps.js';
import { text as replText } from '../../repl/text.js';
import { text } from '../text.js';
import { MOST_REPORTS, type RunOptions, type ScriptResult } from './protocol.js';

/** Characters. */
const MODE_SAMPLE = 20_000;

interface Options extends RunOptions {
  mode: string;
  isStopped(): boolean;
}

/** The statements and commands of a text, as the REPL reads them. */
export function readerIn(mode: string): ScriptReader {
  const nothing = () => {};
  return new ScriptReader({ language: sql, mode, evaluate: nothing, undo: nothing, redo: nothing });
}

/** Divides and runs a script as the REPL does. With a syntax error anywhere, none of it runs. */
export async function runScript(database: Database, script: string, options: Options): Promise<ScriptResult> {
  const { mode, asks, agreed = -1, isStopped } = options;
  const reader = readerIn(mode);
  const result: ScriptResult = { reports: [], count: 0, isCutShort: false, wrote: false, mode, ran: [] };
  const steps = stepsOf(script, reader);
  const broken = firstBroken(steps, reader);
  const error = broken && firstError(broken.document);
  if (error) {
    const { from, to, text: own } = broken.step;
    const outcome = refusal(error.message, own, error.explanation);
    return { ...result, reports: [{ from, to, text: own, outcome }], count: 1, isRefused: steps.length > 1 };
  }

  const treatments = database.treatmentsOf(steps);
  for (const [index, step] of steps.entries()) {
    const { from, to, text: own } = step;
    const treatment = treatments.get(step);
    if ('command' in step) reader.mode = modeSetBy(step.command, reader) ?? reader.mode;
    if (index < agreed || treatment?.isSkipped) continue;
    const outcome = isStopped()
      ? await database.run(own, { signal: AbortSignal.abort() })
      : 'command' in step
        ? await obey(step, database, reader.mode)
        : await database.run(treatment?.text ?? own, {
            ...treatment,
            mode: step.mode,
            form: step.complete ? step.form : undefined,
            asks: asks && index !== agreed,
          });
    if (result.reports.push({ from, to, text: own, outcome }) > MOST_REPORTS) result.reports.shift();
    result.count++;
    result.wrote ||= outcome.wrote ?? false;
    if (outcome.ok && outcome.wrote && !('command' in step)) result.ran.push({ from, to });
    if (outcome.ok) continue;
    result.isCutShort = index < steps.length - 1;
    if (outcome.code === 'database.unconfirmed') result.question = index;
    break;
  }
  return { ...result, mode: reader.mode };
}

async function obey({ form, text: command }: Step, database: Database, mode: string): Promise<Outcome> {
  if (form === 'undo' || form === 'redo') return database[form]();
  if (form !== 'mode') return refusal(text('phrase.repl_command', { command }), command);
  return { ok: true, form, notes: [replText('cli.mode', { mode })], changes: { own: 0, other: 0 }, wrote: false };
}

function refusal(message: string, own: string, explanation: Explanation = {}): Outcome {
  const { code = 'script.command', from = 0, to = own.length, fixes = [], blocks = [] } = explanation;
  return { ok: false, code, message, from, to, fixes, blocks: [...blocks] };
}

/** Advanced mode, unless the script reads further in simple mode. */
export function modeOf(script: string): string {
  const readsTo = (mode: string) =>
    sql.open(script.slice(0, MODE_SAMPLE), { mode }).diagnostics().find(isSyntaxMistake)?.from ?? Infinity;
  return readsTo('simple') > readsTo('advanced') ? 'simple' : 'advanced';
}
