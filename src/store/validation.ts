import { interpret, type Problem, type Templates, WIZARDS, type Wizard } from '../data-hints/index.js';
import type { Messages } from './error.js';

/** The problems that another sample, or a model, may not have. */
const SAMPLE_DEPENDENT_CODES = ['outside_lookup', 'wrong_wizard'];

/** Refuses a hint that no sample could make right. English passes, as a sample may make sense of it. */
export function checkHint(hint: string, templates: Templates | undefined, messages: Messages): void {
  const { problems, readings } = interpret(hint, { templates, strings: messages.strings });
  const english = readings.flatMap((one) => (/^\w+\(/.test(one.original) ? [] : one.problems));
  const isExcused = (problem: Problem) =>
    SAMPLE_DEPENDENT_CODES.includes(problem.code) ||
    (problem.code === 'unrecognised_syntax' && english.includes(problem)) ||
    (problem.code === 'unknown_template' && !templates);
  const mistake = problems.find((problem) => problem.severity === 'error' && !isExcused(problem));
  if (mistake) throw messages.error('message.store.bad_hint', { reason: mistake.message });
}

export function checkTemplateName(name: string, messages: Messages): void {
  const probe = interpret(`@${name}`, { templates: { [name]: { description: '', hint: 'x = 1' } } });
  if (probe.structured.join() !== 'x = 1' || probe.readings[0]?.original !== `@${name}` || /\s/.test(name))
    throw messages.error('message.store.bad_name', { name });
}

export function checkPriority(priority: number, messages: Messages): void {
  if (!Number.isSafeInteger(priority)) throw messages.error('message.store.bad_priority', { priority });
}

/** The command line writes `semantic-path`. */
export function wizardNamed(name: string, messages: Messages): Wizard {
  const wizard = WIZARDS.find((one) => one === name.trim().toLowerCase().replace('-', '_'));
  if (!wizard) throw messages.error('message.store.bad_wizard', { name, known: WIZARDS });
  return wizard;
}

/** Each list may hold several names with commas between. `undefined` stands for all wizards. */
export function wizardsNamed(lists: readonly string[], messages: Messages): Wizard[] | undefined {
  const names = lists.flatMap((list) => list.split(','));
  if (names.length === 0 || names.includes('all')) return undefined;
  return [...new Set(names.map((name) => wizardNamed(name, messages)))];
}
