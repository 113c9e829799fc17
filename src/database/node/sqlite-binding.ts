import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import type Sqlite from 'better-sqlite3';
import { textsOf } from '../../catalogue/texts.js';
import { strings as builtIn, type Placeholders } from '../../generated/sqlite-binding-strings.js';
import type { Strings } from '../../index.js';

const PACKAGE = 'better-sqlite3';
/** The first major version that comes compiled. It needs Node-API 10, and without that it crashes the process. */
const PREBUILT = 13;
const RUNS_PREBUILT = Number(process.versions.napi) >= 10;

/** The code of the error that `loadDriver` throws. */
export const NO_DRIVER = 'NO_DRIVER';

/** One installed copy of the package. */
interface Copy {
  folder: string;
  version: string;
  /** Why it did not load, if it was tried. */
  error?: Error;
}

let loaded: typeof Sqlite | undefined;

/** Gives better-sqlite3, or throws an error whose message has the cause and the command that mends it. */
export function loadDriver(strings?: Strings): typeof Sqlite {
  if (loaded) return loaded;
  const unusable: Copy[] = [];
  for (const folder of installedFolders()) {
    const copy: Copy = { folder, version: '' };
    const manifest = manifestIn(folder);
    try {
      copy.version = JSON.parse(readFileSync(manifest, 'utf8')).version;
      if (RUNS_PREBUILT || !isPrebuilt(copy)) {
        const Driver: typeof Sqlite = createRequire(manifest)(PACKAGE);
        // The native part is loaded with the first connection.
        new Driver(':memory:').close();
        loaded = Driver;
        return Driver;
      }
    } catch (error) {
      copy.error = error as Error;
    }
    unusable.push(copy);
  }
  throw Object.assign(new Error(explain(unusable, strings)), { code: NO_DRIVER });
}

const manifestIn = (folder: string) => join(folder, 'package.json');
const isPrebuilt = ({ version }: Copy) => Number.parseInt(version, 10) >= PREBUILT;
const suitsNode = (copy: Copy) => isPrebuilt(copy) === RUNS_PREBUILT;

/** Nearest first. A copy inside a global install would hide one that is installed beside it to take its place. */
function installedFolders(): Set<string> {
  const { resolve } = createRequire(import.meta.url);
  const folders = (resolve.paths(PACKAGE) ?? []).map((modules) => join(modules, PACKAGE));
  try {
    // Some package managers keep no `node_modules`.
    folders.unshift(dirname(resolve(`${PACKAGE}/package.json`)));
  } catch {
    // It is not installed.
  }
  return new Set(folders.filter((folder) => existsSync(manifestIn(folder))));
}

function explain(unusable: readonly Copy[], strings: Strings | undefined): string {
  const text = textsOf<Placeholders>(builtIn, strings);
  const { folder, isGlobal } = placeOfInstall();
  // npm before 12 runs node-gyp on version 13 in `npm ci`. As an optional package, it cannot make that fail.
  const flags = isGlobal ? ' --global --prefix .' : RUNS_PREBUILT ? ' --save-optional' : '';
  const command = `npm install ${PACKAGE}@${RUNS_PREBUILT ? PREBUILT : 12}${flags}`;
  const install = text('phrase.binding.advice', { folder, command });
  // A copy in a folder further up is not this install's to mend.
  const own = unusable.filter((copy) => copy.folder.startsWith(folder + sep));
  const copy = own.find(suitsNode) ?? own[0];
  if (!copy) return text('phrase.binding.missing', { advice: install });

  const { version, error } = copy;
  if (!error) return text('phrase.binding.too_new', { version, node: process.versions.node, advice: install });
  // Installing the same version again does nothing, and npm 12 blocks `npm rebuild`. The package's own script always runs.
  const build = `npm run ${RUNS_PREBUILT ? 'build-release' : 'install'}`;
  const advice = suitsNode(copy) ? text('phrase.binding.advice', { folder: copy.folder, command: build }) : install;
  if (error.message.startsWith('Could not locate the bindings file'))
    return text('phrase.binding.unbuilt', { version, advice });
  if (/NODE_MODULE_VERSION|did not self-register/.test(error.message))
    return text('phrase.binding.other_node', { version, node: process.versions.node, advice });
  return text('phrase.binding.failed', { version, reason: error.message.replace(/\.?(\n.*)?$/s, ''), advice });
}

/** The project that has Clausewise, the prefix of a global install, or else the checkout or extension that it is in. */
function placeOfInstall(): { folder: string; isGlobal: boolean } {
  const file = fileURLToPath(import.meta.url);
  const [above = '', below] = file.split(`${sep}node_modules${sep}`);
  if (below === undefined) return { folder: packageAround(file), isGlobal: false };
  const isGlobal = !existsSync(manifestIn(above));
  // A prefix has `lib/node_modules`, but on Windows only `node_modules`.
  return { folder: isGlobal ? above.replace(/\/lib$/, '') : above, isGlobal };
}

function packageAround(path: string): string {
  const folder = dirname(path);
  return folder === path || existsSync(manifestIn(folder)) ? folder : packageAround(folder);
}
