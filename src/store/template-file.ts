import { existsSync, readFileSync } from 'node:fs';
import type { ErrorObject } from 'ajv';
import { type Fault, YamlFile } from '../catalogue/yaml-file.js';
import type { Template } from '../data-hints/index.js';
import { DecodeError, decode } from '../decode.js';
import { validate } from '../generated/templates-validator.js';
import { type Messages, StoreError } from './error.js';
import { checkHint, checkTemplateName, wizardsNamed } from './validation.js';

interface Written {
  templates?: Record<string, { description?: string | null; hint: string; applies_to?: string | string[] | null }>;
}

/** The templates in a user's YAML file, if there is one. A `StoreError` lists all that is wrong, each with its line. */
export function readTemplateFile(file: string, messages: Messages): Map<string, Template> {
  const templates = new Map<string, Template>();
  if (!existsSync(file)) return templates;
  const source = readText(file, messages).replace(/\r\n?/g, '\n');
  const yaml = new YamlFile(source, validate, (error) => reworded(error, messages));
  const refuse = (faults: readonly Fault[]) => {
    const lines = faults.map(({ line, key, problem }) => `${file}:${line}: ${key && `${key}: `}${problem}`);
    if (lines.length > 0) throw new StoreError('bad_templates', lines.join('\n'));
  };
  refuse(yaml.faults.map((fault) => withAdvice(fault, source, messages)));

  for (const [name, written] of Object.entries((yaml.data as Written).templates ?? {})) {
    const template: Template = { description: written.description?.trim() ?? '', hint: written.hint.trim() };
    yaml.check(`templates.${name}`, () => checkTemplateName(name, messages));
    yaml.check(`templates.${name}.hint`, () => checkHint(template.hint, undefined, messages));
    yaml.check(`templates.${name}.applies_to`, () => {
      template.appliesTo = wizardsNamed([written.applies_to ?? []].flat(), messages);
    });
    templates.set(name, template);
  }
  refuse(yaml.faults);
  return templates;
}

function reworded({ params }: ErrorObject, { text }: Messages): string | undefined {
  if (params.additionalProperty) return text('phrase.yaml.unknown_key');
  if (params.missingProperty) return text('phrase.yaml.no_hint');
  return String(params.type).includes('object') ? text('phrase.yaml.shape') : text('phrase.yaml.text');
}

/** Hints are full of characters that mean something to YAML, and pasted text has some that cannot be seen. */
function withAdvice(fault: Fault, source: string, { text }: Messages): Fault {
  if (/^ *[\t\u00A0]|:\u00A0/.test(source.split('\n')[fault.line - 1] ?? ''))
    return { ...fault, problem: text('phrase.yaml.space') };
  const mayNeedQuotes = /nested mappings|reserved character/i.test(fault.problem);
  return mayNeedQuotes ? { ...fault, problem: text('phrase.yaml.syntax', { reason: fault.problem }) } : fault;
}

function readText(file: string, messages: Messages): string {
  try {
    return decode(readFileSync(file));
  } catch (error) {
    const reason = error instanceof DecodeError ? messages.text('phrase.encoding') : (error as Error).message;
    throw messages.error('message.store.bad_templates', { file, reason });
  }
}
