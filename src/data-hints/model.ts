import type { Wording } from '../toolkit.js';
import { shown } from './hint.js';
import { error, type Problem, problemsOf } from './problem.js';
import { buildPrompt, type PromptOptions } from './prompt.js';
import type { Interpretation } from './reading/interpret.js';
import { say } from './text.js';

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
