import type { Wording } from '../toolkit.js';
import { shown } from './hint.js';
import { error, type Problem, problemsOf } from './problem.js';
import type { Interpretation } from './reading/interpret.js';
import { laidOut } from './sample/layout.js';
import type { Sample } from './sample/sample.js';
import type { Wizard } from './templates.js';
import { inWords, say, type TextOptions } from './text.js';
import type { Profile } from './values/profile.js';

export interface PromptOptions extends TextOptions {
  sample: Sample;
  /** Default: `pathfinder` for paths, and `parser` for a table. */
  wizard?: Wizard | undefined;
}

const ROWS_SHOWN = 10;
const LONGEST_CELL = 200;

/** The prompt for a model, in six parts. Users' text is in it only as JSON, in which no tag can start or end. */
export function buildPrompt(interpretation: Interpretation, options: PromptOptions): string {
  const { readings, escalation } = interpretation;
  const sample = laidOut(options.sample, interpretation.hints);
  const { wizard = sample.kind === 'paths' ? 'pathfinder' : 'parser' } = options;
  const hints = readings.map(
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
  const isEscalated = escalation.status === 'PYTHON_REQUIRED';
  const format = wizard === 'parser' ? 'parser' : isEscalated ? 'python' : wizard;

  const parts = {
    role: [say(`phrase.prompt.role.${wizard}`), say('phrase.prompt.data_only')],
    sample: rowsOf(sample).map(json),
    detected_patterns: detectedPatterns(sample).map(json),
    hints: hints.length > 0 ? hints.map(json) : [say('phrase.prompt.no_hints')],
    conflict_priority: [say('phrase.prompt.priority')],
    output_format: [
      say(`phrase.prompt.format.${format}`),
      ...(isEscalated ? [say('phrase.prompt.escalated', { keywords: escalation.keywords })] : []),
      ...(hints.length > 0 ? [say('phrase.prompt.account')] : []),
    ],
  };
  const lineOf = (line: string | Wording) => (typeof line === 'string' ? line : inWords(line, options.strings));
  return Object.entries(parts)
    .map(([tag, lines]) => [`<${tag}>`, ...lines.map(lineOf), `</${tag}>`].join('\n'))
    .join('\n\n');
}

function json(data: unknown): string {
  const asEscape = (character: string) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return JSON.stringify(data).replace(/[<\p{Cc}\u2028-\u202E\u2066-\u2069]/gu, asEscape);
}

function cut(cell: string): string {
  return cell.length > LONGEST_CELL ? `${cell.slice(0, LONGEST_CELL)}…` : cell;
}

function rowsOf(sample: Sample): unknown[] {
  if (sample.kind === 'paths') return sample.rows.slice(0, ROWS_SHOWN).map(({ path }) => path);
  const headerLine = sample.options.header === false ? null : sample.headerLine;
  const layout = { delimiter: sample.dialect.delimiter, header_line: headerLine };
  const rows = sample.rows.slice(0, ROWS_SHOWN).map(({ cells }) => cells.map(cut));
  return [layout, sample.columns.map(({ name }) => name), ...rows];
}

function detectedPatterns(sample: Sample): object[] {
  const about = ({ type, eitherWay, missing, decimalMark, values }: Profile) => ({
    type,
    ...(eitherWay && { day_and_month_could_be_either_way: true }),
    ...(type === 'float' && { decimal_mark: decimalMark }),
    ...(missing.length > 0 && { missing }),
    examples: values.slice(0, 3).map(cut),
  });
  return sample.kind === 'paths'
    ? sample.segments.map((one) => ({ segment: one.position, pattern: one.pattern, prefix: one.prefix, ...about(one) }))
    : sample.columns.map((one, index) => ({ column: index + 1, name: one.name, ...about(one) }));
}

/** Anything that answers a prompt. `signal` is aborted when time runs out. */
export type Model = (prompt: string, options: { signal: AbortSignal }) => string | Promise<string>;

export interface Consultation {
  /** Text for a person to read. It is never run. There is none if the model failed. */
  reply?: string;
  problems: Problem[];
}

const ACCOUNT = /^[ \t#/*>-]*hint[ \t]*(\d+)[ \t*]*:[ \t*]*(applied|declined)\b[ \t*:,.–—-]*(.*)$/gim;
const LONGEST_DELAY = 2 ** 31 - 1;

/** Sends the prompt to a model, and checks that its reply accounts for every hint. */
export async function askModel(
  interpretation: Interpretation,
  { model, timeoutMs = 60_000, ...options }: PromptOptions & { model: Model; timeoutMs?: number },
): Promise<Consultation> {
  const prompt = buildPrompt(interpretation, options);
  const controller = new AbortController();
  const { signal } = controller;
  const timer = setTimeout(() => controller.abort(), Math.min(timeoutMs, LONGEST_DELAY));
  const problems = (...messages: Wording[]) => problemsOf(messages.map(error), options.strings);
  try {
    // The race also covers a model that takes no notice of the signal.
    const timedOut = new Promise<never>((_, reject) => signal.addEventListener('abort', reject));
    const reply = await Promise.race([timedOut, (async () => model(prompt, { signal }))()]);
    if (!reply.trim()) return { problems: problems(say('message.data.model_failed.empty')) };
    return { reply, problems: problems(...unmetHints(interpretation, reply)) };
  } catch (cause) {
    const message = signal.aborted
      ? say('message.data.model_timeout', { seconds: timeoutMs / 1000 })
      : say('message.data.model_failed', { reason: cause instanceof Error ? cause.message : String(cause) });
    return { problems: problems(message) };
  } finally {
    clearTimeout(timer);
  }
}

function unmetHints({ readings }: Interpretation, reply: string): Wording[] {
  const accounts = new Map([...reply.matchAll(ACCOUNT)].map(([, number, ...account]) => [Number(number), account]));
  return readings.flatMap(({ original }, index) => {
    const [verdict, reason] = accounts.get(index + 1) ?? [];
    const hint = shown(original);
    if (verdict?.toLowerCase() === 'applied') return [];
    if (!verdict) return say('message.data.hint_unaccounted', { hint });
    return say('message.data.hint_declined', { hint, reason: reason?.trim() || say('phrase.no_reason') });
  });
}
