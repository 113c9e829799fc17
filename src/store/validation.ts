import { interpret, type Templates, WIZARDS, type Wizard } from '../data-hints/index.js';
import { refusal } from './error.js';

/** Whether these are wrong depends on the sample, or on a model. */
const OPEN_CODES = ['outside_lookup', 'wrong_wizard'];

/** Refuses a hint that no sample could make right. English is read against each sample, and so gets the benefit of the doubt. */
export function checkHint(hint: string, templates: Templates | undefined): void {
  const { problems, readings } = interpret(hint, { templates });
  const isEnglish = (original: string) => !/^\w+\(/.test(original);
  const excused = readings.flatMap(({ original, problems: own }) =>
    own.filter(({ code }) => code === 'unrecognised_syntax' && isEnglish(original)),
  );
  const mistake = problems.find(
    (problem) =>
      problem.severity === 'error' &&
      !excused.includes(problem) &&
      !OPEN_CODES.includes(problem.code) &&
      (templates || problem.code !== 'unknown_template'),
  );
  if (mistake) throw refusal('message.store.bad_hint', { reason: mistake.message });
}

export function checkTemplateName(name: string): void {
  const probe = interpret(`@${name}`, { templates: { [name]: { description: '', hint: 'x = 1' } } });
  if (probe.structured.join() !== 'x = 1' || probe.readings[0]?.original !== `@${name}` || /\s/.test(name))
    throw refusal('message.store.bad_name', { name });
}

export function checkPriority(priority: number): void {
  if (!Number.isSafeInteger(priority)) throw refusal('message.store.bad_priority', { priority });
}

/** The command line writes `semantic-path`. */
export function wizardNamed(name: string): Wizard {
  const wizard = WIZARDS.find((one) => one === name.trim().toLowerCase().replace('-', '_'));
  if (!wizard) throw refusal('message.store.bad_wizard', { name, known: WIZARDS });
  return wizard;
}

/** Commas may part the names. None stands for all. */
export function wizardsNamed(lists: readonly string[] = []): Wizard[] | undefined {
  const names = lists.flatMap((list) => list.split(','));
  return names.length === 0 || names.includes('all') ? undefined : [...new Set(names.map(wizardNamed))];
}
