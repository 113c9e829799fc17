import { existsSync, readdirSync, readFileSync } from 'node:fs';
import type { Plugin } from 'vite';

/** Writes the licence of each bundled package into one file. Vite's own list leaves out those of workers. */
export function licences(fileName: string): { forWorkers: Plugin; forPage: Plugin } {
  const notices = new Map<string, string>();
  const renderChunk: Plugin['renderChunk'] = (_code, { moduleIds }) => {
    for (const id of moduleIds) {
      const [, folder] = /^([^\0]*\/node_modules\/(?:@[^/]+\/)?[^/]+)\//.exec(id.replaceAll('\\', '/')) ?? [];
      if (!folder) continue;
      if (!notices.has(folder)) notices.set(folder, noticeOf(folder, id));
      // The terms come from the copy that is installed here, whose version may be another.
      for (const name of packagesInside(id))
        notices.set(name, noticeOf(`node_modules/${name}`, id).replace(/ .*/, ', as part of another package'));
    }
  };
  return {
    forWorkers: { name: 'licences', renderChunk },
    forPage: {
      name: 'licences',
      renderChunk,
      generateBundle() {
        this.emitFile({
          type: 'asset',
          fileName,
          source: [...notices.values()].sort().join(`\n\n${'-'.repeat(80)}\n\n`),
        });
      },
    },
  };
}

/** A package with no licence file must state its terms at the end of its README, or at the top of the module. */
function noticeOf(folder: string, module: string): string {
  const read = (path: string) => readFileSync(path, 'utf8');
  const { name, version } = JSON.parse(read(`${folder}/package.json`));
  const fileLike = (pattern: RegExp) => {
    const file = readdirSync(folder).find((own) => pattern.test(own));
    return file && read(`${folder}/${file}`);
  };
  const terms =
    fileLike(/^licen[cs]e/i) ??
    /^#+ licen[cs]e$(.*permission is hereby granted.*)/ims.exec(fileLike(/^readme/i) ?? '')?.[1] ??
    /^\/\*.*?\*\//s.exec(read(module))?.[0];
  if (!terms) throw new Error(`The package ${name} states no licence.`);
  return `${name} ${version}\n\n${terms.trim()}`;
}

/** A module may be a bundle itself, and lack the licences of what is in it. Rolldown marks where each part came from. */
function packagesInside(module: string): Set<string> {
  const code = existsSync(module) ? readFileSync(module, 'utf8') : '';
  const marks = code.matchAll(/^\/\/#region .*node_modules\/((?:@[^/]+\/)?[^/]+)\//gm);
  return new Set(Array.from(marks, ([, name = '']) => name));
}
