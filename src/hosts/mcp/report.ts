import { applyHints } from '../../data-hints/index.js';
import type { HintSession } from '../../workbench/hints/index.js';

/** How many are listed, however few rows are wanted. */
const FEWEST_MISFITS = 10;

/** The result of a wizard for an agent. An agent pays for each word, so nothing is said twice. */
export function reportOf(session: HintSession, { rows: wanted, label }: { rows: number; label: string | undefined }) {
  const { structured, origins, intent, escalation, confidence, readings } = session.result;
  // A late row may change a field's type, or not fit.
  const applied = applyHints(session.result, session.sample, {
    limit: wanted,
    checksAll: true,
    strings: session.context.strings,
  });
  const { fields, rows, count, misfits, problems, questions } = applied;
  return {
    structured,
    origins,
    intent,
    escalation,
    confidence: { score: confidence.score, band: confidence.band },
    readings: readings.map(({ original, meanings, entities, unread, overridden }) => {
      return { original, meanings, entities: entities.map(({ kind, text }) => ({ kind, text })), unread, overridden };
    }),
    questions,
    problems,
    detected: session.detected(3),
    signature: session.signature,
    label,
    fields,
    rows,
    row_count: count,
    misfits: misfits.slice(0, Math.max(wanted, FEWEST_MISFITS)),
    misfit_count: misfits.length,
  };
}
