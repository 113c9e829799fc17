import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** Other people's SQL and CSV, which is kept outside the project under its own licences. */
export const CORPUS = process.env.CLAUSEWISE_CORPUS ?? '../shared/corpus';
if (!existsSync(CORPUS)) throw new Error(`There is no corpus at ${CORPUS}. Set CLAUSEWISE_CORPUS to its folder.`);

export const corpusText = (path) => readFileSync(join(CORPUS, path), 'utf8');

export const corpusRows = (path) =>
  corpusText(path)
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
