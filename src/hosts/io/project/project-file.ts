import { existsSync } from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';
import type { Strings } from '../../../index.js';
import { type DialectName, isAddress, textWith, UsageError, withLineFeeds } from '../../../workbench/index.js';
import type { ProjectSettings } from '../../../workbench/project/index.js';
import { expandHome, fileReader } from '../files.js';

type Picomatch = typeof import('picomatch').default;

/** An entry of `schema` or `files`. */
export interface Entry {
  /** The file or folder that it names, or for a pattern the folder below which it matches. */
  path: string;
  /** It is an address that a project's file has given, and not the user. */
  isFromFile?: boolean;
  /** As it was written. `matches` takes a path from `path`. */
  pattern?: { written: string; matches(name: string): boolean };
}

/** Windows logs in to the machine in `\\host\share` even to see whether a file is there. */
const isNetworkPath = (written: string) => /^[\\/]{2}/.test(written);

export async function readProjectFileAt(
  path: string,
  {
    strings,
    dialect,
    isRestricted,
  }: { strings?: Strings | undefined; dialect?: DialectName | undefined; isRestricted?: boolean | undefined },
): Promise<ProjectFile> {
  // Only a project that has the file pays for loading its readers.
  const [{ readProjectFile }, { default: picomatch }, source] = await Promise.all([
    import('../../../workbench/yaml/index.js'),
    import('picomatch'),
    fileReader(strings).readText(path),
  ]);
  const settings = await readProjectFile(withLineFeeds(source), relative('', path), textWith(strings), dialect);
  if (isRestricted && [settings.schema ?? [], settings.files ?? []].flat().some(isNetworkPath))
    throw new UsageError(textWith(strings)('cli.project.untrusted', { file: relative('', path) }));
  return new ProjectFile(dirname(path), settings, picomatch);
}

/** A clausewise.yaml that has been read. */
export class ProjectFile {
  constructor(
    readonly folder: string,
    readonly settings: ProjectSettings,
    private readonly picomatch: Picomatch,
  ) {}

  entries(key: 'schema' | 'files'): Entry[] {
    return (this.settings[key] ?? [])
      .filter((written) => !written.startsWith('!'))
      .map((written) => {
        if (key === 'schema' && isAddress(written)) return { path: written, isFromFile: true };
        const path = resolve(this.folder, expandHome(written));
        const { base, glob } = this.picomatch.scan(written);
        if (!glob || existsSync(path)) return { path };
        return { path: resolve(this.folder, expandHome(base)), pattern: { written, matches: this.picomatch(glob) } };
      });
  }

  /** Makes the test for whether an entry of `key` that starts with `!` names a file or a folder above it. */
  excluder(key: 'schema' | 'files'): (path: string) => boolean {
    const patterns = (this.settings[key] ?? [])
      .filter((written) => written.startsWith('!') && written.length > 1)
      .map((written) => join(written.slice(1), '.').replaceAll(sep, '/').replace(/\/$/, ''));
    if (patterns.length === 0) return () => false;
    const matches = this.picomatch(
      patterns.flatMap((own) => [own, `${own}/**`]),
      { dot: true },
    );
    return (path) => matches(relative(this.folder, path).replaceAll(sep, '/'));
  }
}
