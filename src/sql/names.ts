import { AdvancedSql } from '../generated/sql-grammar.js';
import { tokenTest } from '../toolkit.js';

const NON_ASCII = /\P{ASCII}/u;

/** The form in which names compare: SQL ignores the case of ASCII letters only. */
export function fold(name: string): string {
  const lowerCase = name.toLowerCase();
  if (lowerCase === name || !NON_ASCII.test(name)) return lowerCase;
  return name.replace(/[A-Z]+/g, (capitals) => capitals.toLowerCase());
}

export function sameName(one: string, other: string): boolean {
  if (one.length !== other.length || (one.charCodeAt(0) | 0x20) !== (other.charCodeAt(0) | 0x20)) return false;
  return one === other || fold(one) === fold(other);
}

/** The name or text that a token stands for. */
export function unquote(token: string): string {
  const quote = token.charAt(0);
  if (quote === '[') return token.slice(1, -1);
  return quote === '"' || quote === "'" || quote === '`' ? undoubled(token.slice(1, -1), quote) : token;
}

function undoubled(text: string, quote: string): string {
  return text.includes(quote) ? text.replaceAll(quote + quote, quote) : text;
}

/** `text` between quotes of the given kind. */
export function inQuotes(text: string, quote = '"'): string {
  if (quote !== '[') return quote + text.replaceAll(quote, quote + quote) + quote;
  return text.includes(']') ? inQuotes(text) : `[${text}]`;
}

const isSafeName = tokenTest(AdvancedSql, 'safeName');

/** A name as SQL, in quotes only if it needs them. */
export function quoteName(name: string): string {
  return isSafeName(name) ? name : inQuotes(name);
}
