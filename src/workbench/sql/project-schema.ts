import type { Document, Strings, SymbolInfo } from '../../index.js';
import { type Schema, schemaFromDdl, sql } from '../../sql/index.js';
import { Lines, type Place } from '../lines.js';

export interface SchemaFile {
  file: string;
  ddl: string;
  isDatabase: boolean;
}

/** Ends a file's last statement, even after a line comment. */
const BETWEEN_FILES = '\n;\n';

const scriptOf = (files: readonly SchemaFile[]) => files.map(({ ddl }) => ddl).join(BETWEEN_FILES);

/** A schema that is read from several files as one script, and knows which file each part came from. */
export class ProjectSchema {
  readonly schema: Schema;
  readonly problems: (Place & { file: string; message: string })[];
  /** The schemas of the first files, by how many files each is made of. */
  private readonly partial = new Map<number, Schema>();
  private script: Document | undefined;

  constructor(
    readonly files: readonly SchemaFile[],
    strings: Strings | undefined,
  ) {
    const schema = schemaFromDdl(scriptOf(files), { strings });
    const lines = new Map<SchemaFile, Lines>();
    this.schema = schema;
    this.problems = schema.problems.flatMap(({ from, message }) => {
      const found = this.fileAt(from);
      if (!found) return [];
      const own = lines.get(found.source) ?? new Lines(found.source.ddl);
      lines.set(found.source, own);
      return { file: found.source.file, ...own.placeOf(found.at), message };
    });
  }

  /** One of the schema's own files starts from those before it, or else all its tables would already exist. */
  before(isOwn: (file: string) => boolean): Schema | undefined {
    const count = this.files.findIndex(({ file }) => isOwn(file));
    if (count < 0) return this.schema;
    if (count > 0 && !this.partial.has(count))
      this.partial.set(count, schemaFromDdl(scriptOf(this.files.slice(0, count))));
    return this.partial.get(count);
  }

  /** Where the schema's files declare a table or a column. */
  find(symbol: SymbolInfo) {
    this.script ??= sql.open(scriptOf(this.files));
    const declared = this.script.definitionOf(symbol);
    const found = declared && this.fileAt(declared.from);
    if (!found || found.source.isDatabase) return undefined;
    const { source, at } = found;
    return { path: source.file, text: source.ddl, from: at, to: at + declared.to - declared.from };
  }

  /** The file that holds an offset of the whole script, and the offset in that file. */
  private fileAt(offset: number): { source: SchemaFile; at: number } | undefined {
    let at = offset;
    for (const source of this.files) {
      if (at < source.ddl.length + BETWEEN_FILES.length) return { source, at: Math.min(at, source.ddl.length) };
      at -= source.ddl.length + BETWEEN_FILES.length;
    }
    return undefined;
  }
}
