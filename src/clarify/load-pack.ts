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

type Fault = [path: string[], problem: string];

/** Reads and validates the YAML of a question pack. `file` names it in errors. */
export function loadQuestionPack(source: string, file = 'pack', strings?: Strings): QuestionPack {
  const text = textIn(strings);
  const reworded = ({ params, message }: ErrorObject) =>
    params.additionalProperty
      ? text('message.pack.unknown_key')
      : params.allowedValues && `${message}: ${params.allowedValues.join(', ')}`;
  const yaml = new YamlFile(source, validate, reworded);
  const pack = yaml.data as QuestionPack;
  const faults =
    yaml.faults.length > 0
      ? yaml.faults
      : [...faultsOf(pack, text)].map(([path, problem]) => yaml.fault(path.join('.'), problem));
  if (faults.length === 0) return pack;
  throw new PackError(
    faults.map(({ line, key, problem }) => `${file}:${line}: ${`${key} ${problem}`.trim()}`).join('\n'),
  );
}

/** The faults that the JSON schema cannot find. */
function* faultsOf({ templates }: QuestionPack, text: ReturnType<typeof textIn>): Generator<Fault> {
  const id = repeatedId(Object.values(templates));
  if (id !== undefined) yield [['templates'], text('message.question.repeated', { id })];
  for (const [name, template] of Object.entries(templates)) {
    const path = ['templates', name];
    const { pattern = '', option } = template.freeText ?? {};
    yield* failures(path, () => createQuestion({ ...template, ...(template.columns && { allowFreeText: true }) }));
    for (const [, reason] of failures(path, () => RE2JS.compile(pattern)))
      yield [[...path, 'freeText', 'pattern'], text('message.pack.bad_pattern', { reason })];
    if (option !== undefined && !template.options?.some(({ id }) => id === option))
      yield [[...path, 'freeText', 'option'], text('message.pack.unknown_option')];
  }
}

function failures(path: string[], attempt: () => unknown): Fault[] {
  try {
    attempt();
    return [];
  } catch (error) {
    return [[path, (error as Error).message]];
  }
}
