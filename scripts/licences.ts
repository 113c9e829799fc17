import { readdirSync, readFileSync } from 'node:fs';
import type { Plugin } from 'vite';

/** Writes the licence of each bundled package into one file. Vite's own list leaves out those of workers. */
export function licences(fileName: string): { forWorkers: Plugin; forPage: Plugin } {
  const notices = new Map<string, string>();
  const renderChunk: Plugin['renderChunk'] = (_code, { moduleIds }) => {
    for (const id of moduleIds) {
      const [, folder] = /^([^\0]*\/node_modules\/(?:@[^/]+\/)?[^/]+)\//.exec(id.replaceAll('\\', '/')) ?? [];
      if (folder && !notices.has(folder)) notices.set(folder, noticeOf(folder, id));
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

/** A package with no licence file must state its terms in the comment at the top of the module. */
function noticeOf(folder: string, module: string): string {
  const read = (path: string) => readFileSync(path, 'utf8');
  const { name, version } = JSON.parse(read(`${folder}/package.json`));
  const file = readdirSync(folder).find((own) => /^licen[cs]e/i.test(own));
  const terms = file ? read(`${folder}/${file}`) : /^\/\*.*?\*\//s.exec(read(module))?.[0];
  if (!terms) throw new Error(`The package ${name} states no licence.`);
  return `${name} ${version}\n\n${terms.trim()}`;
}
