import { Ajv, type ErrorObject } from 'ajv';
import { type Document, isMap, isScalar, LineCounter, parseDocument } from 'yaml';
import { schema } from '../generated/catalogue-schema.js';
import { type FlatStrings, flatten, type Strings } from './catalogue.js';

export interface CatalogueFile {
  name: string;
  text: string;
}

export interface Complaint {
  file: string;
  line: number;
  key: string;
  problem: string;
}

export class CatalogueError extends Error {
  constructor(readonly complaints: Complaint[]) {
    super(
      complaints.map(({ file, line, key, problem }) => `${file}:${line}: ${key}${key && ' '}${problem}`).join('\n'),
    );
    this.name = 'CatalogueError';
  }
}

const validate = new Ajv({ allErrors: true }).compile<Strings>(schema);

/** Reads and validates YAML files as one catalogue. Throws a `CatalogueError` that lists all that is wrong. */
export function readCatalogue(files: readonly CatalogueFile[]): FlatStrings {
  const complaints: Complaint[] = [];
  const strings = new Map<string, string>();
  for (const { name: file, text } of files) {
    const lineCounter = new LineCounter();
    const document = parseDocument(text, { lineCounter, prettyErrors: false });
    const complain = (offset: number, key: string, problem: string) =>
      complaints.push({ file, line: lineCounter.linePos(offset).line, key, problem });

    for (const error of document.errors) complain(error.pos[0], '', error.message);
    if (document.errors.length > 0) continue;
    const data: unknown = document.toJS() ?? {};
    if (!validate(data)) {
      for (const error of validate.errors?.filter(({ keyword }) => keyword !== 'if') ?? []) {
        const path = pathOf(error);
        complain(offsetOf(document, path.join('.')), path.join('.'), problemOf(error));
      }
      continue;
    }
    for (const [key, value] of Object.entries(flatten(data))) {
      if (strings.has(key)) complain(offsetOf(document, key), key, 'is in an earlier file too');
      strings.set(key, value.trim());
    }
  }
  if (complaints.length > 0) throw new CatalogueError(complaints);
  return Object.fromEntries(strings);
}

function pathOf({ instancePath, params }: ErrorObject): string[] {
  return [...instancePath.split('/').slice(1), ...(params.additionalProperty ? [params.additionalProperty] : [])];
}

function problemOf({ keyword, message }: ErrorObject): string {
  if (keyword === 'additionalProperties') return 'is not a known key';
  return keyword === 'pattern' ? 'must not be blank' : (message ?? keyword);
}

/** Where the deepest YAML key on the way to the dotted `key` starts. */
function offsetOf(document: Document, key: string): number {
  let offset = 0;
  let rest = `${key}.`;
  for (let node: unknown = document.contents; isMap(node); ) {
    const pair = node.items.findLast((item) => rest.startsWith(`${item.key}.`));
    if (!pair || !isScalar(pair.key)) break;
    offset = pair.key.range?.[0] ?? offset;
    rest = rest.slice(`${pair.key}.`.length);
    node = pair.value;
  }
  return offset;
}
