export { includesName } from '../../sql/catalog/relation.js';
export { fold, quoteName, sameName } from '../../sql/names.js';
export { type Link, linkOf } from './links.js';
export { ProjectSchema, type SchemaFile } from './project-schema.js';
export { cellText, notesUnder, shortened } from './results.js';
export { runStatement, type Statement } from './statement.js';
