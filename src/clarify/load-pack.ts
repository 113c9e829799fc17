import type { ErrorObject } from 'ajv';
import { RE2JS } from 're2js';
import type { Strings } from '../catalogue/catalogue.js';
import { YamlFile } from '../catalogue/yaml-file.js';
import { validate } from '../generated/pack-validator.js';
import type { QuestionPack } from './pack.js';
import { createQuestion, repeatedId } from './question.js';
import { textIn } from './text.js';

/** A pack that cannot be used. Its message lists all that is wrong, each with its line. */
export class PackError extends Error {
  override readonly name = 'PackError';
}

/** Reads and validates the YAML of a question pack. `file` names it in errors. */
export function loadQuestionPack(source: string, file = 'pack', strings?: Strings): QuestionPack {
  const text = textIn(strings);
  const reworded = ({ params, message }: ErrorObject) =>
    params.additionalProperty
      ? text('message.pack.unknown_key')
      : params.allowedValues && `${message}: ${params.allowedValues.join(', ')}`;
  const yaml = new YamlFile(source, validate, reworded);
  const pack = yaml.data as QuestionPack;
  if (yaml.faults.length === 0) checkTemplates(pack, yaml, text);
  const lines = yaml.faults.map(({ line, key, problem }) => `${file}:${line}: ${`${key} ${problem}`.trim()}`);
  if (lines.length > 0) throw new PackError(lines.join('\n'));
  return pack;
}

/** Records the faults that the JSON schema cannot find. */
function checkTemplates({ templates }: QuestionPack, yaml: YamlFile, text: ReturnType<typeof textIn>): void {
  const id = repeatedId(Object.values(templates));
  if (id !== undefined) yaml.faults.push(yaml.fault('templates', text('message.question.repeated', { id })));
  const badPattern = (reason: string) => text('message.pack.bad_pattern', { reason });
  for (const [name, template] of Object.entries(templates)) {
    const key = `templates.${name}`;
    const { pattern = '', option } = template.freeText ?? {};
    yaml.check(key, () => createQuestion({ ...template, ...(template.columns && { allowFreeText: true }) }));
    yaml.check(`${key}.freeText.pattern`, () => RE2JS.compile(pattern), badPattern);
    if (option !== undefined && !template.options?.some(({ id }) => id === option))
      yaml.faults.push(yaml.fault(`${key}.freeText.option`, text('message.pack.unknown_option')));
  }
}
