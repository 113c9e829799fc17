import { defineLanguage } from '../assist/define.js';
import { type LanguageSource, readSource } from './load.js';
import { parsed, placeholdersInterface } from './module-text.js';
import { kindsOf, nodeTypes } from './node-types.js';

export const BUILT_HEADER = '// Made by `clausewise grammar build`. Build it again after an upgrade of Clausewise.';
const TYPE_IMPORTS = "import type { Language, Mode, NameOptions, Say, TreeNode } from 'clausewise/toolkit';";
const IMPORTS = "import { defineLanguage, say as sayAnything } from 'clausewise/toolkit';";

/** One module in two shapes: as `typescript`, or as `javascript` with its `declarations`. */
export function buildLanguage(source: LanguageSource): Record<'typescript' | 'javascript' | 'declarations', string> {
  const { modes, strings } = readSource(source);
  const grammars = [...new Set(Object.values(modes).map(({ grammar }) => grammar))];
  // Options that are wrong are refused now, and not when the module is imported.
  defineLanguage({ modes, names: source.names });
  const modeFields = Object.entries(modes).map(([name, { grammar, ...rules }]) => {
    const fields = Object.entries(rules).map(([field, value]) => `, ${field}: ${JSON.stringify(value)}`);
    return `  ${JSON.stringify(name)}: { grammar: grammars[${grammars.indexOf(grammar)}]${fields.join('')} },`;
  });
  const modeNames = Object.keys(modes).map((name) => JSON.stringify(name));
  const starts = Object.values(modes).map(({ grammar, start = grammar.start }) => start);
  const kinds = [...new Set([...kindsOf(grammars), ...starts])].map((kind) => JSON.stringify(kind));
  const constants = kinds.map((kind) => `${kind}: ${kind}`);
  const exports = [
    ['Kind', `{ readonly [Name in ${kinds.join(' | ')}]: Name }`, `{ ${constants.join(', ')} }`],
    ['modes', `Readonly<Record<${modeNames.join(' | ')}, Mode<Names>>>`, ['{', ...modeFields, '}'].join('\n')],
    ['strings', 'Readonly<Record<string, string>>', parsed(strings)],
    ['names', 'Readonly<Record<string, NameOptions>>', JSON.stringify(source.names ?? {})],
    ['say', 'Say<Placeholders>', 'sayAnything'],
    ['language', 'Language<object, Names>', '/* @__PURE__ */ defineLanguage({ modes, strings, names })'],
  ];

  const types = [TYPE_IMPORTS, placeholdersInterface(strings), nodeTypes(Object.values(modes))];
  const tables = `const grammars = ${parsed(grammars)};`;
  const module = (head: string[], line: (parts: string[]) => string) =>
    [BUILT_HEADER, ...head, ...exports.map(line), ''].join('\n');
  return {
    typescript: module(
      [IMPORTS, ...types, tables],
      ([name, type, value]) => `export const ${name}: ${type} = ${value};`,
    ),
    javascript: module([IMPORTS, tables], ([name, , value]) => `export const ${name} = ${value};`),
    declarations: module(types, ([name, type]) => `export declare const ${name}: ${type};`),
  };
}
