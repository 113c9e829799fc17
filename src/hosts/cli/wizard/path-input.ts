import { readdirSync, statSync } from 'node:fs';
import { extname, join } from 'node:path';
import { type PathRow, type PathSample, pathRows, SAMPLE_ROWS, sampleFromPaths } from '../../../data-hints/index.js';
import { UsageError } from '../../../workbench/index.js';
import { type Input, openText, Replay } from '../input.js';
import { strings, text, unreadable } from '../text.js';

const LINE_END = /\r\n?|\n/;
const SEPARATOR = /[/\\]/;
/** What file managers and Git leave in a folder. One such file would spoil the pattern of every segment. */
const IGNORED_FILES = /^(?:\.DS_Store|\._.*|__MACOSX|Thumbs\.db|desktop\.ini|\.git)$/i;
const LIST_EXTENSIONS = ['', '.txt', '.lst', '.list', '.paths'];

/**
 * Each of `samples` is a folder to walk, or the path of a file, which need not exist here. One sample alone may be a
 * list of paths: standard input, or a text file that holds nothing else.
 */
export async function openPaths(samples: readonly string[], encoding: string | undefined): Promise<Input<PathSample>> {
  const [only = '', other] = samples;
  const source = (other === undefined && (await listIn(only, encoding))) || walkAll(samples, encoding);
  let head: string[] = [];
  while (head.length < SAMPLE_ROWS) {
    const { done, value } = await source.next();
    if (done) break;
    head = head.concat(value);
  }
  if (!head.some((path) => path.trim())) throw new UsageError(text('cli.wizard.no_paths', { samples }));
  const replay = new Replay(joined(source));
  return {
    sample: sampleFromPaths(head, { strings }),
    async *batches(_, mayRepeat = false): AsyncGenerator<PathRow[]> {
      yield pathRows(head, 1);
      let line = head.length + 1;
      for await (const piece of replay.pieces(mayRepeat)) {
        const paths: string[] = JSON.parse(piece);
        yield pathRows(paths, line);
        line += paths.length;
      }
    },
    close() {
      replay.close();
      return source.return(undefined);
    },
  };
}

async function* joined(source: AsyncIterable<string[]>): AsyncGenerator<string> {
  for await (const paths of source) yield JSON.stringify(paths);
}

async function listIn(file: string, encoding: string | undefined): Promise<AsyncGenerator<string[]> | undefined> {
  if (!LIST_EXTENSIONS.includes(extname(file).toLowerCase()) || !kindOf(file)?.isReadable) return undefined;
  const opened = await openText(file, encoding, SAMPLE_ROWS);
  const lines = opened.head.split(LINE_END).filter((line) => line.trim());
  // `find` and `ls -R` list bare folder names too, so most lines are enough.
  if (lines.filter((line) => SEPARATOR.test(line)).length * 2 > lines.length) return linesOf(opened);
  await opened.rest.return(undefined);
  return undefined;
}

async function* linesOf({ head, rest }: Awaited<ReturnType<typeof openText>>): AsyncGenerator<string[]> {
  let pending = head;
  for await (const piece of rest) {
    // A carriage return at the very end may have its line feed in the next piece.
    const lines = (pending + piece).split(/\r\n|\r(?!$)|\n/);
    pending = lines.pop() ?? '';
    yield lines.map((line) => line.trim());
  }
  yield pending.split(LINE_END).map((line) => line.trim());
}

async function* walkAll(samples: readonly string[], encoding: string | undefined): AsyncGenerator<string[]> {
  for (const sample of samples) {
    if (sample === '-') yield* linesOf(await openText(sample, encoding, 0));
    else if (kindOf(sample)?.isFolder) yield* walk(sample);
    else if (kindOf(sample) || (SEPARATOR.test(sample) && extname(sample))) yield [sample];
    else throw unreadable(sample, { code: 'ENOENT' });
  }
}

/** In the order of names. Links are not followed. */
function* walk(folder: string): Generator<string[]> {
  try {
    const entries = readdirSync(folder, { withFileTypes: true })
      .filter(({ name }) => !IGNORED_FILES.test(name))
      .sort((one, other) => (one.name < other.name ? -1 : 1));
    yield entries.filter((entry) => !entry.isDirectory()).map(({ name }) => join(folder, name));
    for (const entry of entries) if (entry.isDirectory()) yield* walk(join(folder, entry.name));
  } catch (error) {
    throw unreadable(folder, error);
  }
}

function kindOf(path: string): { isFolder: boolean; isReadable: boolean } | undefined {
  try {
    const stats = statSync(path);
    return { isFolder: stats.isDirectory(), isReadable: stats.isFile() || stats.isFIFO() };
  } catch {
    return undefined;
  }
}
