import type { Wording } from '../toolkit.js';
import { shown } from './hint.js';
import { error, type Problem, problemsOf, warning } from './problem.js';
import { type PromptOptions, promptOf } from './prompt.js';
import type { Interpretation } from './reading/interpret.js';
import { say } from './text.js';

/** `cutBy` says what stopped the model before it had finished, such as `length` or `content_filter`. */
type Reply = string | { text: string; cutBy?: string | undefined };

/** Anything that answers a prompt. `signal` is aborted when time runs out. */
export type Model = (prompt: string, options: { signal: AbortSignal }) => Reply | Promise<Reply>;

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
  const { text: prompt, part } = promptOf(interpretation, options);
  const controller = new AbortController();
  const { signal } = controller;
  const timer = setTimeout(() => controller.abort(), Math.min(timeoutMs, LONGEST_DELAY));
  const problems = (...messages: Wording[]) => problemsOf(messages.map(error), options.strings);
  try {
    // The race also covers a model that takes no notice of the signal.
    const timedOut = new Promise<never>((_, reject) => signal.addEventListener('abort', reject));
    const given = await Promise.race([timedOut, (async () => model(prompt, { signal }))()]);
    const { text: reply, cutBy } = typeof given === 'string' ? { text: given, cutBy: undefined } : given;
    if (!reply.trim()) return { problems: problems(cutBy ? cutShort(cutBy) : say('message.data.model_failed.empty')) };
    const errors = cutBy ? [cutShort(cutBy)] : unmetHints(interpretation, reply);
    const unseen = part ? [warning(say('message.data.prompt_cut', part))] : [];
    return { reply, problems: problemsOf([...errors.map(error), ...unseen], options.strings) };
  } catch (cause) {
    const message = signal.aborted
      ? say('message.data.model_timeout', { seconds: timeoutMs / 1000 })
      : say('message.data.model_failed', { reason: cause instanceof Error ? cause.message : String(cause) });
    return { problems: problems(message) };
  } finally {
    clearTimeout(timer);
  }
}

function cutShort(reason: string): Wording {
  if (reason === 'length' || reason === 'content_filter') return say(`message.data.model_cut.${reason}`);
  return say('message.data.model_cut', { reason: shown(reason) });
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
