import { readdirSync, readFileSync } from 'node:fs';

export const PAGES = [
  'README.md',
  ...readdirSync('docs').flatMap((name) => (name.endsWith('.md') ? `docs/${name}` : [])),
];

/** A page's fenced blocks. One has a `file` if its fence names it, or if its first line is a comment with just the name. */
export function blocksIn(page) {
  const text = readFileSync(page, 'utf8');
  return [...text.matchAll(/^```(\w*) ?(.*)\n([\s\S]*?)^```$/gm)].map(({ 1: language, 2: tags, 3: code, index }) => ({
    language,
    code,
    line: text.slice(0, index).split('\n').length,
    target: /\b(browser|server)\b(?!\.)/.exec(tags)?.[1],
    file: /\S+\.\w+/.exec(tags)?.[0] ?? /^(?:\/\/|#|--) ([\w./-]+\.\w+)\n/.exec(code)?.[1],
  }));
}

/** The files that a page's blocks make. */
export const filesIn = (page) =>
  Object.fromEntries(blocksIn(page).flatMap(({ file, code }) => (file ? [[file, code]] : [])));
