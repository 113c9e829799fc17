import { readFileSync } from 'node:fs';
import { loadLanguage } from 'clausewise/author';
import { applyEdits, openAt } from 'clausewise/testing';
import { expect, test } from 'vitest';
import { parse } from 'yaml';

const cases = parse(readFileSync('test/cases/grammars.yaml', 'utf8')).flatMap(({ grammar, cases }) => {
  const language = loadLanguage({ grammar });
  return cases.map((own) => ({ language, ...own }));
});
const having = (field) => cases.filter((own) => field in own);

test.each(having('offers'))('$text offers $offers', ({ language, text, offers }) => {
  const { doc, cursor } = openAt(language, text);
  const { from, to, items } = doc.complete(cursor);
  const wordStart = doc.text.slice(0, cursor).search(/[^\s(]*$/);
  const results = items.map(({ insert }) => applyEdits(doc.text, [{ from, to, insert }]));
  for (const word of offers) expect(results).toContain(doc.text.slice(0, wordStart) + word + doc.text.slice(cursor));
});

test.each(having('error'))('$text has one error, at $error', ({ language, text, error }) => {
  const found = language.open(text).diagnostics();
  expect(found).toHaveLength(1);
  expect(found[0].from).toBeLessThanOrEqual(text.indexOf(error) + error.length);
  expect(found[0].to).toBeGreaterThanOrEqual(text.indexOf(error));
});

test.each(having('fix'))('$text is fixed', ({ language, text, fix }) => {
  expect(applyEdits(text, language.open(text).diagnostics()[0].fixes[0].edits)).toBe(fix);
});

test.each(having('never'))('$text is not told just $never', ({ language, text, never }) => {
  const [{ fixes }] = language.open(text).diagnostics();
  const results = fixes.map(({ edits }) => applyEdits(text, edits));
  expect(results).toContain(never);
  expect(results.length).toBeGreaterThan(1);
});
