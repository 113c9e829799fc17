import type { Outcome } from '../../../database/database.js';
import { failureOf } from '../../../database/failure.js';
import type { Session } from '../../../database/session.js';
import { sql } from '../../../sql/index.js';
import { say } from '../../../sql/to-sql/refusal.js';
import { commandIn, modeNamed } from '../../repl/commands.js';
import { Dialect } from '../../repl/dialect.js';
import { type Step, stepsOf } from '../../repl/script.js';
import { text as replText } from '../../repl/text.js';
import { isSyntaxMistake } from '../../shared/unfinished.js';
import { text } from '../text.js';
import type { ScriptResult } from './protocol.js';

const MOST_REPORTS = 20;
/** Characters. */
const MODE_SAMPLE = 20_000;

interface Options {
  mode: string;
  most?: number | undefined;
  isStopped(): boolean;
}

/** Divides and runs a script as the REPL does. */
export function runScript(session: Session, script: string, { mode, most, isStopped }: Options): ScriptResult {
  const dialect = new Dialect({ language: sql, mode, evaluate() {} });
  const result: ScriptResult = { reports: [], count: 0, isCutShort: false, wrote: false, mode, ran: [] };
  const steps = stepsOf(script, dialect);
  for (const step of steps) {
    const own = 'command' in step ? step.command.text : 'stray' in step ? step.stray : step.text;
    const outcome = isStopped()
      ? failureOf(say('message.database.stopped'), { from: 0, to: own.length })
      : outcomeOf(step, own, session, dialect);
    const to = step.from + own.length;
    if (result.reports.push({ from: step.from, to, text: own, outcome }) > MOST_REPORTS) result.reports.shift();
    result.wrote ||= outcome.wrote ?? false;
    if (outcome.ok && outcome.wrote) result.ran.push({ from: step.from, to });
    if (++result.count === most) break;
    if (outcome.ok) continue;
    result.isCutShort = !steps.next().done;
    break;
  }
  return { ...result, mode: dialect.mode };
}

function outcomeOf(step: Step, own: string, session: Session, dialect: Dialect): Outcome {
  if ('text' in step) return session.run(own, { mode: step.mode, form: step.complete ? step.form : undefined });
  const refusal = (code: string, message: string): Outcome => {
    return { ok: false, code, message, from: 0, to: own.length, fixes: [], blocks: [] };
  };
  if ('stray' in step) return refusal('script.stray_line', replText('cli.stray_line'));

  const { name, arguments: words } = commandIn(step.command);
  const mode = name === 'mode' && modeNamed(words.join(' '), sql.modes);
  if (!mode) return refusal('script.command', text('phrase.repl_command', { command: own }));
  dialect.mode = mode;
  return { ok: true, form: name, notes: [replText('cli.mode', { mode })], changes: { own: 0, other: 0 }, wrote: false };
}

/** Advanced mode, unless the script reads further in simple mode. */
export function modeOf(script: string): string {
  const readsTo = (mode: string) =>
    sql.open(script.slice(0, MODE_SAMPLE), { mode }).diagnostics().find(isSyntaxMistake)?.from ?? Infinity;
  return readsTo('simple') > readsTo('advanced') ? 'simple' : 'advanced';
}
