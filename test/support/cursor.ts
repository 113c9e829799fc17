import { sql } from 'clausewise/sql';

export const CURSOR = '‸';

/** Opens a text that has a cursor marker in it. */
export function openAt(marked, options = {}, language = sql) {
  const cursor = marked.indexOf(CURSOR);
  if (cursor < 0) throw new Error(`No cursor in: ${marked}`);
  return { doc: language.open(marked.replace(CURSOR, ''), options), cursor };
}

export function textOf(doc, { from, to }) {
  return doc.text.slice(from, to);
}

/** Applies edits without the document's help, so that tests can check it. */
export function edited(text, edits) {
  return edits
    .toSorted((one, other) => one.from - other.from || one.to - other.to)
    .reduceRight((result, { from, to, insert }) => result.slice(0, from) + insert + result.slice(to), text);
}
