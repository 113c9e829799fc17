// Other people's grammars: a folder for each, with `grammar.ohm` and programs that it matches.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { loadLanguage } from 'clausewise/author';
import * as ohm from 'ohm-js';

const GRAMMAR = 'grammar.ohm';

/**
 * Each grammar as a `language` with no catalogue and as Ohm's `reference`, with the texts of its `samples`. Where a
 * file has several grammars, both are of the last. If the folder is missing, it says so and gives none.
 */
export function readGrammars(folder = process.env.CLAUSEWISE_GRAMMARS ?? '../shared/grammars') {
  if (!existsSync(folder)) {
    console.log(`Not run: there are no grammars at ${folder}. Set CLAUSEWISE_GRAMMARS to their folder.`);
    return [];
  }
  const names = readdirSync(folder).filter((name) => existsSync(`${folder}/${name}/${GRAMMAR}`));
  return names.sort().map((name) => {
    const read = (file) => readFileSync(`${folder}/${name}/${file}`, 'utf8');
    const source = read(GRAMMAR);
    const files = readdirSync(`${folder}/${name}`, { withFileTypes: true })
      .filter((entry) => !entry.isDirectory() && entry.name !== GRAMMAR)
      .map((entry) => entry.name);
    return {
      name,
      source,
      language: loadLanguage({ grammar: source }),
      reference: Object.values(ohm.grammars(source)).at(-1),
      samples: files.sort().map(read),
    };
  });
}
