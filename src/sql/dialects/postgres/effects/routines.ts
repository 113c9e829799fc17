import * as Kind from '../../../../generated/postgres-kinds.js';
import type { Change, Effects } from '../../../analysis/effects.js';
import { type Catalog, functionNamed } from '../../../model/catalog.js';
import type { SqlFunction } from '../../../model/schema.js';
import { descendants, type Syntax } from '../../../model/syntax.js';
import { typeNameIn } from '../bind/definitions.js';
import { names } from '../names.js';
import { textOf } from '../text.js';
import { afterCode, withTablesMadeBy } from './code.js';
import { afterCascade } from './relations.js';

/** Functions, and code that the catalog cannot follow. */
export const ROUTINE_EFFECTS: Effects = {
  [Kind.CreateRoutine](node, change) {
    const name = change.nameOf(node.newRoutine?.routineName?.name);
    const texts = node.routineOptions.flatMap((own) => descendants(own, Kind.Text));
    const catalog = withTablesMadeBy(texts.map(textOf).join(' '), change.catalog);
    if (name === undefined || !node.function) return catalog;
    const given = change.nameOf(descendants(node.newRoutine?.routineName, Kind.SchemaName)[0]?.name);
    const schema = given ?? catalog.searchPath?.[0] ?? change.semantics.mainDatabase;
    return declare(catalog, { ...functionOf(name, node), ...(schema !== change.semantics.mainDatabase && { schema }) });
  },
  [Kind.CreateAggregate](node, change) {
    const name = change.nameOf(node.routineName?.name);
    return name === undefined ? undefined : declare(change.catalog, { name, kind: 'aggregate' });
  },
  [Kind.AlterRoutine](node, change) {
    const [routine] = descendants(node, Kind.RoutineName);
    if (!descendants(node, Kind.SetSchema)[0]) return rename(routine, node.newObjectName, change);
    // Its overloads may stay behind, so its schema is no longer known.
    const name = change.nameOf(routine?.name);
    return name === undefined ? undefined : declare(change.catalog, { name });
  },
  [Kind.AlterObject_aggregate]: ({ aggregateObject, moved }, change) =>
    moved?.rule === Kind.NewObjectName ? rename(aggregateObject?.routineName, moved, change) : undefined,

  [Kind.DropRoutine](node, change) {
    let { declaredFunctions } = change.catalog;
    for (const { routineName } of descendants(node, Kind.Routine)) {
      const name = change.nameOf(routineName?.name) ?? '';
      // One with no list of parameters may have other overloads.
      if (declaredFunctions.get(name)?.parameters) declaredFunctions = declaredFunctions.with(name, undefined);
    }
    const catalog = { ...change.catalog, declaredFunctions };
    return node.dropBehavior?.cascade ? afterCascade(catalog) : catalog;
  },

  [Kind.DoBlock]: (node, { catalog }) => afterCode(node.textNodes.map(textOf).join(' '), catalog),
  [Kind.CreateObject_cast]: withOwnOperators,
  [Kind.CreateObject_operator]: withOwnOperators,
};

function withOwnOperators(_: unknown, { catalog }: Change): Catalog {
  return { ...catalog, hasOwnOperators: true };
}

function functionOf(name: string, { newRoutine, returns, routineOptions }: Syntax.CreateRoutine): SqlFunction {
  const all = (newRoutine?.routineParameters ?? []).map(({ declaredArgument: own, expr }) => {
    const mode = own?.argumentMode?.text.toLowerCase() ?? 'in';
    const given = own && 'name' in own && own.name ? names.of(own.name) : undefined;
    return { given, mode, label: `${given ?? own?.argumentType?.text ?? ''}${expr ? '?' : ''}` };
  });
  const parameters = all.flatMap(({ mode, label }) =>
    mode === 'out' ? [] : mode === 'variadic' ? [label, '...'] : label,
  );
  const outputs = returns?.table
    ? returns.resultParameters.map((own) => own.name && names.of(own.name))
    : all.filter(({ mode }) => mode.endsWith('out')).map(({ given }) => given);
  const type = returns?.argumentType?.text ?? '';
  const result = typeNameIn(type.replace(/^setof\s+/i, ''));
  const isWindow = routineOptions.some(({ rule }) => rule === Kind.RoutineOption_window);
  return {
    name,
    kind: isWindow ? 'window' : returns?.table || /^setof\s/i.test(type) ? 'table' : 'scalar',
    parameters,
    // A lone output is a column that an alias can rename, and that may itself be a row.
    ...(outputs.length > 1 && { columns: outputs.map((own, at) => own ?? `column${at + 1}`) }),
    ...(result !== undefined && { returns: result }),
  };
}

/** Functions are kept by name alone. Of one with overloads, only what they have in common is known. */
function declare(catalog: Catalog, added: SqlFunction): Catalog {
  const known = functionNamed(catalog, added.name);
  const isSame = !known || JSON.stringify(known) === JSON.stringify(added);
  const kind = known?.kind === 'aggregate' || known?.kind === 'window' ? known.kind : added.kind;
  const schema = known?.schema === added.schema ? added.schema : undefined;
  const own = isSame ? added : { name: added.name, ...(kind && { kind }), ...(schema && { schema }) };
  return { ...catalog, declaredFunctions: catalog.declaredFunctions.with(added.name, own) };
}

function rename(old: Syntax.RoutineName | undefined, renamed: Syntax.NewObjectName | undefined, change: Change) {
  const name = change.nameOf(renamed?.newName);
  const { kind, schema } = functionNamed(change.catalog, change.nameOf(old?.name) ?? '') ?? {};
  return name === undefined
    ? undefined
    : declare(change.catalog, { name, ...(kind && { kind }), ...(schema && { schema }) });
}
