import { validate } from '../generated/catalogue-validator.js';
import { authorYaml } from './author-yaml.js';
import { type FlatStrings, flatten, type Strings } from './catalogue.js';
import { type Fault, wordsOf } from './yaml-file.js';
import { droppedText } from './yaml-slips.js';

export interface CatalogueFile {
  name: string;
  text: string;
}

export interface Complaint extends Fault {
  file: string;
}

export class CatalogueError extends Error {
  constructor(readonly complaints: Complaint[]) {
    super(complaints.map((complaint) => `${complaint.file}:${complaint.line}: ${wordsOf(complaint)}`).join('\n'));
    this.name = 'CatalogueError';
  }
}

const parse = ({ name, text }: CatalogueFile) => ({
  file: name,
  yaml: authorYaml(text, validate),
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

/** What does not keep files from being read, but is unlikely to be meant. */
export function doubtsAbout(files: readonly CatalogueFile[]): Complaint[] {
  return files.flatMap((own) =>
    droppedText(parse(own).yaml.document, own.text).map((fault) => ({ file: own.name, ...fault })),
  );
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
