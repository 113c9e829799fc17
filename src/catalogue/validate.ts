import { validate } from '../generated/catalogue-validator.js';
import { type FlatStrings, flatten, type Strings } from './catalogue.js';
import { type Fault, YamlFile } from './yaml-file.js';

export interface CatalogueFile {
  name: string;
  text: string;
}

export interface Complaint extends Fault {
  file: string;
}

export class CatalogueError extends Error {
  constructor(readonly complaints: Complaint[]) {
    super(
      complaints.map(({ file, line, key, problem }) => `${file}:${line}: ${key}${key && ' '}${problem}`).join('\n'),
    );
    this.name = 'CatalogueError';
  }
}

const PROBLEMS: Record<string, string> = { additionalProperties: 'is not a known key', pattern: 'must not be blank' };

const parse = ({ name, text }: CatalogueFile) => ({
  file: name,
  yaml: new YamlFile(text, validate, ({ keyword }) => PROBLEMS[keyword]),
});

/** Reads and validates YAML files as one catalogue. Throws a `CatalogueError` that lists all that is wrong. */
export function readCatalogue(files: readonly CatalogueFile[]): FlatStrings {
  const complaints: Complaint[] = [];
  const strings = new Map<string, string>();
  for (const { file, yaml } of files.map(parse)) {
    for (const fault of yaml.faults) complaints.push({ file, ...fault });
    if (yaml.faults.length > 0) continue;
    for (const [key, value] of Object.entries(flatten(yaml.data as Strings))) {
      if (strings.has(key)) complaints.push({ file, ...yaml.fault(key, 'is in an earlier file too') });
      strings.set(key, value.trim());
    }
  }
  if (complaints.length > 0) throw new CatalogueError(complaints);
  return Object.fromEntries(strings);
}

/** Makes the function that says where a key is, or else where the nearest key above it is. */
export function keyFinder(
  files: readonly CatalogueFile[],
): (key: string) => { file: string; line: number } | undefined {
  const parsed = files.map(parse);
  return (key) => {
    const places = parsed.map(({ file, yaml }) => ({ file, ...yaml.find(key) }));
    const [best] = places.sort((one, other) => other.matched - one.matched);
    return best && { file: best.file, line: best.line };
  };
}
