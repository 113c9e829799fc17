import type { ErrorObject } from 'ajv';
import { type Fault, type Validator, YamlFile } from './yaml-file.js';
import { firstSlip, missingSpace, oddSpaceIn, withQuotes } from './yaml-slips.js';

/** One of the YAML files of a language, whose faults say what to write. */
export function authorYaml(source: string, validate: Validator): YamlFile {
  const yaml = new YamlFile(source, validate, () => undefined);
  const slip = (yaml.faults.length > 0 && oddSpaceIn(source)) || firstSlip(yaml.document, source);
  const lines = source.split('\n');
  // The file was not validated if it has no data.
  const errors = yaml.data === undefined ? [] : (validate.errors ?? []).filter(({ keyword }) => keyword !== 'if');
  const faults = yaml.faults.map((fault, index) => {
    const error = errors[index];
    return error ? { ...fault, ...adviceOn(error, fault.key, lines[fault.line - 1] ?? '') } : fault;
  });
  yaml.faults.splice(0, Infinity, ...(slip ? [slip] : faults));
  return yaml;
}

/** YAML for one key, such as `slot: { room: … }`. */
export function nested([first, ...rest]: readonly string[], value = '…'): string {
  return `${first}: ${rest.length > 0 ? `{ ${nested(rest, value)} }` : value}`;
}

function adviceOn(error: ErrorObject, key: string, line: string): Partial<Fault> {
  const { keyword, params, parentSchema, data, instancePath } = error;
  const known = Object.keys(parentSchema?.properties ?? {});
  const [name = '', parent] = instancePath.split('/').reverse();
  const choices = known.map((own) => `\`${own}\``).join(', ');
  // An example in JSON reads as a map by mode.
  const ownLine = [`${name}:`, `${parent}: {"`].some((start) => line.trim().startsWith(start)) ? line : '';

  if (keyword === 'required')
    return { problem: `has no \`${params.missingProperty}\``, write: nested([params.missingProperty]) };
  if (keyword === 'pattern') return { problem: 'must not be blank' };
  if (keyword === 'minProperties') return { problem: key ? 'is empty' : 'The file is empty' };
  if (keyword === 'additionalProperties') {
    const [first = '', ...rest] = params.additionalProperty.split('.');
    return known.includes(first)
      ? { problem: 'is not a known key. Nest it, in place of the dot', write: nested(levelsOf([first, ...rest], name)) }
      : { problem: `is not a known key. The keys here are ${choices}` };
  }
  if (keyword !== 'type') return {};
  if (data === null && !/:\s+#\S/.test(ownLine))
    return { problem: 'has nothing after its colon. Fill it in, or remove it' };

  if (params.type === 'boolean') return { problem: 'must be `true` or `false`' };
  if (params.type === 'array') return { problem: 'must be a list', write: `${name}: [${data}]` };
  if (params.type === 'string') {
    const write = withQuotes(ownLine);
    if (write) return { problem: 'must be text, and needs quotes for that', write };
    const isNested = typeof data === 'object';
    return {
      problem: isNested ? 'must be one text. For several lines, write `|` after the colon' : 'must be in quotes',
    };
  }
  const problem = `${key ? '' : 'The file '}must hold keys${choices && `, such as ${choices}`}`;
  if (Array.isArray(data)) return { problem: `${problem}, with no \`-\` before them` };
  const cramped = !ownLine.includes(`${data}`) && missingSpace(`${data}`);
  if (cramped) return { ...cramped, key: '' };
  const [needed] = parentSchema?.required ?? [];
  if (needed === 'what') return { problem, write: nested([name, needed], JSON.stringify(String(data))) };
  return { problem, write: name ? nested([name, known[0] ?? 'key']) : nested([known[0] ?? 'key']) };
}

/** The levels of a catalogue's dotted key, under `parent`. A name may itself hold dots, as `room.unknown` does. */
export function levelsOf(parts: readonly string[], parent = ''): string[] {
  const depth = parts[0] === 'hint' ? 2 : 1;
  const isBlock = parts[0] === 'hint' || parent === 'hint';
  const end =
    isBlock && ['what', 'example', 'concept'].includes(parts.at(-1) ?? '') && parts.length > depth + 1 ? -1 : undefined;
  return [...parts.slice(0, depth), parts.slice(depth, end).join('.'), ...(end ? parts.slice(end) : [])].filter(
    Boolean,
  );
}
