import * as Kind from '../../../generated/postgres-kinds.js';
import type { Names } from '../../../generated/postgres-public-nodes.js';
import { strings } from '../../../generated/postgres-strings.js';
import { strings as coreStrings } from '../../../generated/sql-strings.js';
import type { Language } from '../../../index.js';
import { defineBuiltInLanguage } from '../../../toolkit.js';
import { schemaReader } from '../../analysis/declared-schema.js';
import { type SqlOptions, type SqlParts, sqlDefinition } from '../../analysis/language.js';
import { dialect } from './dialect.js';
import { repairAtEnd, repairs } from './repairs.js';
import { TYPE_KINDS } from './syntax.js';

export const parts: SqlParts = {
  dialects: { advanced: dialect },
  strings: Object.assign(Object.create(null), coreStrings, strings),
  repairs,
  repairAtEnd,
  highlights: {
    string: [Kind.plainString, Kind.specialString, Kind.bitString, Kind.copyData],
    number: [Kind.integerLiteral],
    parameter: [Kind.positionalParameter],
    comment: [Kind.PsqlCommand, Kind.sendCommand],
    type: [Kind.TypeName, ...TYPE_KINDS],
    function: [Kind.QualifiedFunctionName, Kind.RoutineName],
  },
};

/** @internal */
const definition = sqlDefinition(parts);
export const postgres = defineBuiltInLanguage(definition) as unknown as Language<SqlOptions, Names>;

/** The schema that a script, such as a dump, leaves behind. `problems` has the syntax errors, by offset in `ddl`. */
export const schemaFromDdl = schemaReader(definition);
