import type { Names } from '../../generated/sql-nodes.js';
import type { LanguageDefinition } from '../../index.js';
import { once, type Repair, type Stop } from '../../toolkit.js';
import { type Catalog, catalogOf } from '../model/catalog.js';
import type { Schema } from '../model/schema.js';
import { modelOf } from './bind/bind.js';
import { checkerOf } from './checks/check.js';
import { withSpacedAliases, withSplitNames } from './checks/split-names.js';
import { withoutUnfoundedFixes } from './checks/unfounded-fixes.js';
import { withUnquotedNames } from './checks/unquoted-names.js';
import { candidates } from './complete/candidates.js';
import { Focus } from './complete/focus.js';
import { likelierSlot } from './complete/prose.js';
import { type Dialect, HIGHLIGHTS, type Highlights } from './dialect.js';
import { effectOf } from './effects.js';
import { SqlNames } from './references/references.js';
import { misreads } from './repairs/misreadings.js';
import { definitionOf, symbolAt } from './symbols.js';
import { allBuiltIns, builtInAt } from './teach/built-ins.js';
import { teach, topicOf } from './teach/teach.js';

export interface SqlOptions {
  /** What exists before the first statement. Without it, no table is ever reported as unknown. */
  schema?: Schema | undefined;
  /** The oldest version of the database that must run the statements, such as `'3.35'`. Default: the schema's, or any. */
  version?: string | undefined;
}

type Definition = LanguageDefinition<SqlOptions, Catalog, Names>;

export interface SqlParts extends Required<Pick<Definition, 'strings' | 'repairs'>> {
  repairAtEnd?: (stop: Stop) => Repair | undefined;
  /** By mode. They work on one schema, so they must agree on names. */
  dialects: Readonly<Record<string, Dialect>>;
  /** Those that the core does not have. */
  highlights: Highlights;
}

export function sqlDefinition({
  dialects,
  highlights,
  ...rest
}: SqlParts): Required<Omit<Definition, 'names' | 'repairAtEnd'>> {
  const modes = Object.entries(dialects);
  const checkers = new Map(modes.map(([, dialect]) => [dialect, once(() => checkerOf(dialect))]));
  const [{ semantics }] = Object.values(dialects) as [Dialect];
  const dialectOf = ({ mode }: { mode: string }) => dialects[mode] as Dialect;
  const kinds = [HIGHLIGHTS, highlights].flatMap((own) => Object.entries(own));
  return {
    ...rest,
    modes: Object.fromEntries(modes.map(([mode, { syntax }]) => [mode, syntax])),
    highlights: Object.fromEntries(kinds.flatMap(([kind, rules]) => rules.map((rule) => [rule, kind]))),
    quoteName: (name) => semantics.names.enclose(name, '"'),
    misreads,
    world: ({ schema, version }) => catalogOf(schema, semantics, version),
    effect: (statement) => effectOf(statement, dialectOf(statement)),
    check: (statement, catalog, finalCatalog) =>
      checkers.get(dialectOf(statement))?.()(statement, catalog, finalCatalog) ?? [],
    revise: (text, findings, catalog) =>
      withoutUnfoundedFixes(
        text,
        withSplitNames(text, withUnquotedNames(text, withSpacedAliases(findings), catalog), catalog),
      ),
    symbolAt: (statement, at, catalog) => symbolAt(modelOf(statement, dialectOf(statement), catalog), at),
    definitionOf,
    namesIn: (texts, own) => new SqlNames(dialects, semantics.names, texts, own),
    builtIns: {
      all: (mode, wanted) => allBuiltIns(dialectOf({ mode }).teaching.builtIns, semantics, wanted),
      at: (statement, at, catalog) => builtInAt(statement, at, catalog, dialectOf(statement).teaching.builtIns),
    },
    topicOf,
    here(statement, concept, catalog) {
      const dialect = dialectOf(statement);
      return (
        dialect.teaching.topics[concept.topic] && teach(modelOf(statement, dialect, catalog), concept, dialect.teaching)
      );
    },
    candidates: (gap) => candidates(gap, dialectOf(gap)),
    onlyCandidates: true,
    rankKeywords(gap) {
      const rankOf = dialectOf(gap).rankKeywords(gap);
      return (keyword) => {
        const rank = rankOf(keyword);
        return rank === undefined ? undefined : { rank };
      };
    },
    prose(gap) {
      const takesColumn = gap.hintModes.some((mode) => mode.endsWith('column') && mode !== 'new_column');
      return (takesColumn ? dialectOf(gap).columnProse(Focus.of(gap, dialectOf(gap))) : undefined) ?? likelierSlot(gap);
    },
  };
}
