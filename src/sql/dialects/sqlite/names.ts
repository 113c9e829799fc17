import { Sqlite } from '../../../generated/sql-grammar.js';
import * as Kind from '../../../generated/sql-kinds.js';
import { readerOf } from '../../../toolkit.js';
import { inQuotes, namesFrom, unquote } from '../../model/names.js';

const NON_ASCII = /\P{ASCII}/u;
const reader = readerOf({ grammar: Sqlite });
const isSafeName = (name: string) => reader.isToken(Kind.safeName, name);

/** Quotes make no difference to a name, and the case of ASCII letters makes none either. */
export const names = namesFrom({
  read(token) {
    const quote = token.charAt(0);
    if (quote === '[') return token.slice(1, -1);
    return quote === '"' || quote === "'" || quote === '`' ? unquote(token) : token;
  },
  fold(name) {
    const lowerCase = name.toLowerCase();
    if (lowerCase === name || !NON_ASCII.test(name)) return lowerCase;
    return name.replace(/[A-Z]+/g, (capitals) => capitals.toLowerCase());
  },
  quote: (name) => (isSafeName(name) ? name : inQuotes(name)),
  enclose(name, opening) {
    if (opening !== '[') return inQuotes(name, opening);
    return name.includes(']') ? inQuotes(name) : `[${name}]`;
  },
});

export const { fold, columnOf, of: nameOf, same: sameName, includes: includesName, quote: quoteName } = names;
