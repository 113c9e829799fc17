import type { Wording } from '../toolkit.js';
import { fits, jsonLine, ROOM, shownSample } from './prompt-sample.js';
import type { Interpretation } from './reading/interpret.js';
import { laidOut } from './sample/layout.js';
import type { Sample } from './sample/sample.js';
import type { Wizard } from './templates.js';
import { inWords, say, type TextOptions } from './text.js';

export interface PromptOptions extends TextOptions {
  sample: Sample;
  /** Default: `pathfinder` for paths, and `parser` for a table. */
  wizard?: Wizard | undefined;
}

/** The prompt for a model, in six parts. Users' text is in it only as JSON, in which no tag can start or end. */
export function buildPrompt(interpretation: Interpretation, options: PromptOptions): string {
  return promptOf(interpretation, options).text;
}

/** With the prompt, how many of the sample's columns or segments it shows, if that is not all. */
export function promptOf(interpretation: Interpretation, options: PromptOptions) {
  const { escalation } = interpretation;
  const sample = laidOut(options.sample, interpretation.hints);
  const { wizard = sample.kind === 'paths' ? 'pathfinder' : 'parser' } = options;
  const { rows, patterns, part } = shownSample(sample, interpretation);
  const hints = hintLines(interpretation);
  const isEscalated = escalation.status === 'PYTHON_REQUIRED';
  const format = wizard === 'parser' ? 'parser' : isEscalated ? 'python' : wizard;

  const parts = {
    role: [say(`phrase.prompt.role.${wizard}`), say('phrase.prompt.data_only')],
    sample: rows,
    detected_patterns: patterns,
    hints: hints.length > 0 ? hints : [say('phrase.prompt.no_hints')],
    conflict_priority: [say('phrase.prompt.priority')],
    output_format: [
      say(`phrase.prompt.format.${format}`),
      ...(part ? [say(`phrase.prompt.part.${sample.kind}`, part)] : []),
      ...(isEscalated ? [say('phrase.prompt.escalated', { keywords: escalation.keywords })] : []),
      ...(hints.length > 0 ? [say('phrase.prompt.account')] : []),
    ],
  };
  const lineOf = (line: string | Wording) => (typeof line === 'string' ? line : inWords(line, options.strings));
  const text = Object.entries(parts)
    .map(([tag, lines]) => [`<${tag}>`, ...lines.map(lineOf), `</${tag}>`].join('\n'))
    .join('\n\n');
  return { text, part };
}

/** The fullest account of the hints that fits. One hint can stand for thousands, but the user's own words are never cut. */
function hintLines({ readings }: Interpretation): string[] {
  const full = readings.map(
    ({ original, intent, entities, hints, structured, meanings, unread, confidence, problems, questions }, index) => ({
      hint: index + 1,
      original,
      intent,
      entities: entities.map(({ kind, text: words }) => ({ kind, text: words })),
      structured,
      json: hints,
      interpretation: meanings,
      confidence: confidence.band,
      ...(unread.length > 0 && { not_understood: unread }),
      ...(problems.length > 0 && { problems: problems.map(({ message }) => message) }),
      ...(questions.length > 0 && { open_questions: questions.map(({ question }) => question) }),
    }),
  );
  const lines = full.map(jsonLine);
  if (fits(lines)) return lines;
  return full.map((one) => {
    const { hint, original, structured } = one;
    const forms = [one, { hint, original, structured }].map(jsonLine);
    return forms.find(({ length }) => length < ROOM / full.length) ?? jsonLine({ hint, original });
  });
}
