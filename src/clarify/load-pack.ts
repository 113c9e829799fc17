import { Ajv } from 'ajv';
import { RE2JS } from 're2js';
import { isNode, LineCounter, parseDocument } from 'yaml';
import { schema } from '../generated/pack-schema.js';
import type { QuestionPack } from './pack.js';
import { createQuestion, repeatedId } from './question.js';
import { text } from './text.js';

/** A pack that cannot be used. Its message lists all that is wrong, each with its line. */
export class PackError extends Error {
  override readonly name = 'PackError';
}

type Complaint = [path: string[], problem: string];

const validate = new Ajv({ allErrors: true }).compile<QuestionPack>(schema);

/** Reads and validates the YAML of a question pack. `file` names it in errors. */
export function loadQuestionPack(source: string, file = 'pack'): QuestionPack {
  const lineCounter = new LineCounter();
  const document = parseDocument(source, { lineCounter, prettyErrors: false });
  const located = (offset: number, problem: string) => `${file}:${lineCounter.linePos(offset).line}: ${problem}`;
  const offsetOf = (path: string[]): number => {
    const node = document.getIn(path, true);
    return (isNode(node) && node.range?.[0]) || (path.length > 0 ? offsetOf(path.slice(0, -1)) : 0);
  };
  if (document.errors.length > 0)
    throw new PackError(document.errors.map(({ pos, message }) => located(pos[0], message)).join('\n'));

  let pack: unknown;
  const [unreadable] = failures([], () => (pack = document.toJS()));
  const complaints = unreadable ? [unreadable] : validate(pack) ? [...faultsOf(pack)] : schemaFaults();
  if (complaints.length === 0) return pack as QuestionPack;
  const lines = complaints.map(([path, problem]) => located(offsetOf(path), `${path.join('.')} ${problem}`.trim()));
  throw new PackError(lines.join('\n'));
}

function schemaFaults(): Complaint[] {
  return (validate.errors ?? []).map(({ instancePath, params, message = '' }) => {
    const path = instancePath.split('/').slice(1);
    if (params.additionalProperty) return [[...path, params.additionalProperty], text('message.pack.unknown_key')];
    return [path, params.allowedValues ? `${message}: ${params.allowedValues.join(', ')}` : message];
  });
}

/** What a schema cannot say. */
function* faultsOf({ templates }: QuestionPack): Generator<Complaint> {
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

function failures(path: string[], attempt: () => unknown): Complaint[] {
  try {
    attempt();
    return [];
  } catch (error) {
    return [[path, (error as Error).message]];
  }
}
