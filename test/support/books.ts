import { readFileSync } from 'node:fs';
import { schemaFromDdl, sql } from 'clausewise/sql';
import { openAt } from 'clausewise/testing';
import { parse } from 'yaml';

export const booksDdl = readFileSync('test/cases/books.sql', 'utf8');
export const schema = schemaFromDdl(booksDdl);

export const casesIn = (name) => parse(readFileSync(`test/cases/${name}.yaml`, 'utf8'));

export const sqlAt = (marked, options) => openAt(sql, marked, options);
