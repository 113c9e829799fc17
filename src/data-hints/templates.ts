import type { Strings } from '../index.js';
import { listed, nearMisses } from '../toolkit.js';
import { error, type Issue } from './problem.js';
import { inWords, say } from './text.js';

export const WIZARDS = ['pathfinder', 'parser', 'labeling', 'semantic_path'] as const;

export type Wizard = (typeof WIZARDS)[number];

export interface Template {
  description: string;
  /** Hints, structured or in English. */
  hint: string;
  /** Default: all wizards. */
  appliesTo?: readonly Wizard[] | undefined;
}

export type Templates = Readonly<Record<string, Template>>;

/** The built-in templates, described in these strings. */
function builtInTemplatesIn(strings: Strings | undefined): Templates {
  return {
    quarter_expansion: {
      description: inWords(say('detail.template.quarter_expansion'), strings),
      hint: 'compute start_month from (quarter - 1) * 3 + 1, end_month from quarter * 3',
      appliesTo: ['pathfinder', 'parser'],
    },
    european_dates: {
      description: inWords(say('detail.template.european_dates'), strings),
      hint: 'columns(date) : date_dmy',
      appliesTo: ['parser'],
    },
    client_prefix: {
      description: inWords(say('detail.template.client_prefix'), strings),
      hint: 'segment("CLIENT-*") = client_id',
      appliesTo: ['pathfinder', 'semantic_path'],
    },
  };
}

export const builtInTemplates = builtInTemplatesIn(undefined);

/** The built-in templates, with a user's own laid over them. */
export function allTemplates(own: Templates = {}, strings?: Strings): Map<string, Template> {
  return new Map(Object.entries({ ...(strings ? builtInTemplatesIn(strings) : builtInTemplates), ...own }));
}

export function appliesTo({ appliesTo: wizards }: Pick<Template, 'appliesTo'>, wizard: Wizard | undefined): boolean {
  return !wizard || !wizards || wizards.includes(wizard);
}

/** Why `@name` cannot be used, if it cannot. */
export function templateIssue(name: string, own: Templates | undefined, wizard: Wizard | undefined): Issue | undefined {
  const templates = allTemplates(own);
  const template = templates.get(name);
  if (template) {
    const wizards = listed(template.appliesTo ?? [], 'and');
    if (appliesTo(template, wizard)) return undefined;
    return error(say('message.data.wrong_wizard.template', { name, wizards }));
  }
  const [meant] = nearMisses(name, templates.keys());
  const repair = meant
    ? say('phrase.did_you_mean', { names: `@${meant}` })
    : say('phrase.there_are', { names: [...templates.keys()].map((known) => `@${known}`) });
  const message = say('message.data.unknown_template', { name, repair });
  return { message, ...(meant && { respelling: { written: name, meant } }) };
}

/** A quick test for `@name` in a hint, outside quotes and e-mail addresses, before any template is loaded. */
export function mayNameTemplate(hint: string): boolean {
  return /(?<![\p{L}\p{N}_])@/u.test(hint.replace(/"[^"\\\n]*"/g, ''));
}
