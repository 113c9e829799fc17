import { realpathSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { fileAt, type SchemaFile, schemaOf, scriptOf } from '../../hosts/cli/schema.js';
import type { Document, SymbolInfo } from '../../index.js';
import { type Schema, sql } from '../../sql/index.js';

/** The schema of an editor's project, which knows the files that it came from. */
export class ProjectSchema {
  readonly problems: readonly string[];
  /** By the number of files that each is made of. */
  private readonly schemas = new Map<number, Schema>();
  private script: Document | undefined;

  constructor(private readonly files: readonly SchemaFile[]) {
    const { schema, problems } = schemaOf(files);
    this.problems = problems;
    this.schemas.set(files.length, schema);
  }

  isOf(files: readonly SchemaFile[]): boolean {
    return isDeepStrictEqual(files, this.files);
  }

  /** One of the schema's own files starts from those before it, or else all its tables would already exist. */
  before(path: string | undefined): Schema | undefined {
    const real = path && realPathOf(path);
    const own = this.files.findIndex(({ file }) => realPathOf(file) === real);
    const count = own < 0 ? this.files.length : own;
    if (count > 0 && !this.schemas.has(count)) this.schemas.set(count, schemaOf(this.files.slice(0, count)).schema);
    return this.schemas.get(count);
  }

  /** Where the schema's files declare a table or a column. */
  find(symbol: SymbolInfo) {
    this.script ??= sql.open(scriptOf(this.files));
    const declared = this.script.definitionOf(symbol);
    const found = declared && fileAt(this.files, declared.from);
    if (!found || found.source.isDatabase) return undefined;
    const { source, at } = found;
    return { path: source.file, text: source.ddl, from: at, to: at + declared.to - declared.from };
  }
}

function realPathOf(path: string): string {
  try {
    return realpathSync.native(path);
  } catch {
    return path;
  }
}
