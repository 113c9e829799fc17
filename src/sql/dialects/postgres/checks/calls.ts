import * as Kind from '../../../../generated/postgres-kinds.js';
import { type Finding, inCaseOf, nearMisses } from '../../../../toolkit.js';
import { type CallCheck, unknownFunction, wrongArguments } from '../../../analysis/checks/calls.js';
import type { Checks } from '../../../analysis/checks/check.js';
import { changeTo, finding, listedCode } from '../../../analysis/say.js';
import { type Catalog, functionNamed, readableTable } from '../../../model/catalog.js';
import { signatureOf } from '../../../model/functions.js';
import type { Model } from '../../../model/model.js';
import type { CallReference } from '../../../model/scope.js';
import type { Node, Syntax } from '../../../model/syntax.js';
import { builtInTypes } from '../builtins.js';
import { extensions } from '../catalog.js';
import { say } from '../say.js';
import { agreed, declaredFor, fitsExtension, overloadsOf, resolve } from '../types/overloads.js';
import { hasUnknownExtension, packagesIn, typeNamed, UNSETTLED } from '../types/type-system.js';
import { FUNCTION_SYNONYMS, TYPE_SYNONYMS } from './habits.js';
import { castTo, clash, firstOf, typeAt, wrongLiteral } from './values.js';

// Functions and types: their names, and what a function is given.

export const wrongCall: CallCheck = (call, model) =>
  call.definition ? (isBuiltIn(call, model) ? wrongUse(call, model) : undefined) : unknownCall(call, model);

export const isBuiltIn = ({ name, definition }: CallReference, { semantics }: Model) =>
  !!definition && definition === semantics.functions.get(name);

/** Whether all that the database declares is known. */
const listsAll = ({ isComplete, isPartial, isUnsure, hasUnlisted }: Catalog) =>
  isComplete && !isPartial && !isUnsure && !hasUnlisted;

/** The finding for a name that an extension has. It is `false` if that may well have been created. */
function inExtension(
  node: Node,
  list: 'functions' | 'types',
  name: string,
  catalog: Catalog,
): Finding | false | undefined {
  const [extension, own] = [...extensions()].find(([, own]) => own[list].get(name)) ?? [];
  if (!extension || !own) return undefined;
  const isMissing = listsAll(catalog) && !packagesIn(catalog).some((other) => other[list].get(name));
  return isMissing && finding(node, say('message.likely.missing_extension', { name, extension }));
}

/** A schema may have functions that no script makes, so only a near miss of one that is listed there is reported. */
export function slipInSchema(node: Node, schema: string, { catalog, names, semantics }: Model): Finding | undefined {
  const name = names.of(node);
  if (functionNamed(catalog, name) || isType(name, catalog) || catalog.hasUnlisted || !catalog.isComplete)
    return undefined;
  const listed = catalog.declaredFunctions.values().filter((own) => (own.schema ?? semantics.mainDatabase) === schema);
  const [near] = nearMisses(
    name,
    listed.map((own) => own.name),
  );
  if (near === undefined) return undefined;
  return finding(
    node,
    say('message.likely.unknown_function.in_schema', { name, schema, near }),
    changeTo(node, names.quote(near)),
  );
}

function unknownCall(call: CallReference, model: Model): Finding | undefined {
  const { node, nameNode, name } = call;
  const { catalog } = model;
  if (node.rule === Kind.Call && node.schemaName?.name)
    return slipInSchema(nameNode, model.names.of(node.schemaName.name), model);
  if (node.rule !== Kind.Call || nameNode.rule !== Kind.FunctionName) return undefined;
  // The name of a type can be called, as a cast, and so can that of a column, on a whole row.
  const isOnRow = model.stars.some((own) => own.node === call.args[0]);
  if (hasUnknownExtension(catalog) || isType(name, catalog) || isOnRow) return undefined;
  const missing = inExtension(nameNode, 'functions', name, catalog);
  if (missing !== undefined) return missing || undefined;
  const found = unknownFunction({ ...call, role: 'scalar' }, model, FUNCTION_SYNONYMS);
  const isMistaken = FUNCTION_SYNONYMS.has(name) || !!found?.fixes?.[0];
  if (!found || !isMistaken) return catalog.isComplete && !catalog.hasUnlisted ? found : undefined;
  return listsAll(catalog)
    ? { ...found, message: say('message.name.unknown_function', { problem: found.message }) }
    : found;
}

const PICKING = new Set(['coalesce', 'greatest', 'least']);

function wrongUse(call: CallReference, model: Model): Finding | undefined {
  const { node, nameNode, name, args, definition } = call;
  const { catalog } = model;
  if (node.rule !== Kind.Call || !definition || !model.statement.sound) return undefined;
  if (PICKING.has(name)) return clash(args, name, model);
  const overloads = overloadsOf('functions', name, catalog);
  // The grammar gives these two meanings that the catalogue lacks.
  const isOwnSyntax = name === 'unnest' ? args[1] : name === 'json_object' && !args[0];
  const isCast = args.length === 1 && isType(name, catalog);
  if (!overloads[0] || isCast || isOwnSyntax || hasUnknownExtension(catalog)) return undefined;
  if (!node.withinGroup && overloads.every(({ isOrdered }) => isOrdered))
    return finding(nameNode, say('message.query.window.within_group', { name }));
  if (node.withinGroup) return undefined;
  if (name === 'count' && node.arguments?.children.length === 2)
    return finding(nameNode, say('message.query.argument_count.count'), changeTo(node.arguments, '(*)'));
  if (!overloads.some((overload) => declaredFor(overload, args.length))) {
    const values = { name, count: args.length, signature: signatureOf(definition) };
    return wrongArguments(call) ?? finding(nameNode, say('message.query.argument_count', values));
  }
  if (node.arguments?.children.some(({ rule }) => rule === Kind.ArgumentName || rule === Kind.variadic))
    return undefined;

  return wrongTypes(nameNode, name, args, model);
}

function wrongTypes(nameNode: Node, name: string, args: readonly Node[], model: Model): Finding | undefined {
  const { catalog } = model;
  const given = args.map((own) => typeAt(own, model));
  if (given.includes(undefined) || catalog.hasUnlisted || catalog.hasOwnOperators) return undefined;
  const matches = resolve('functions', name, given, catalog);
  if (matches[0])
    return firstOf(args, (own, at) =>
      wrongLiteral(
        own,
        agreed(matches, ({ parameters }) => parameters[at]),
        model,
      ),
    );
  if (fitsExtension('functions', name, given, catalog)) return undefined;
  const types = listedCode(
    given.map((type) => (!type || type === UNSETTLED ? 'text' : type)),
    'and',
  );
  // Only an exact number can be rounded to some digits.
  const isInexact =
    /^(real|double)/.test(given[0] ?? '') && resolve('functions', name, ['numeric', ...given.slice(1)], catalog)[0];
  return finding(
    nameNode,
    say('message.query.wrong_type.arguments', { name, types }),
    isInexact && args[0] && castTo(args[0], 'numeric'),
  );
}

/** Each table is a type too, and so is the array of a type, with `_` in front. */
function isType(name: string, catalog: Catalog): boolean {
  const isKnown = (own: string) =>
    typeNamed(catalog.semantics.names.enclose(own, '"'), catalog) ||
    catalog.types.get(own) ||
    readableTable(catalog, own);
  return !!(isKnown(name) || (name.startsWith('_') && isKnown(name.slice(1))) || name.includes('multirange'));
}

const KEEPING_SIZE = new Set(['varchar', 'numeric']);

function unknownType(type: Node | undefined, model: Model): Finding | undefined {
  const { catalog, names } = model;
  const named = type?.rule === Kind.Type && type.simpleType?.rule === Kind.NamedType ? type.simpleType : undefined;
  const node = named?.name;
  if (!node || named.schemaName || typeNamed(node.text, catalog)) return undefined;
  const name = names.of(node);
  if (isType(name, catalog) || hasUnknownExtension(catalog)) return undefined;
  const missing = inExtension(node, 'types', name, catalog);
  if (missing !== undefined) return missing || undefined;
  const habit = TYPE_SYNONYMS.get(name);
  const own = catalog.types.values().map((type) => type.name);
  const near =
    habit ??
    own.find((other) => other.toLowerCase() === name.toLowerCase()) ??
    nearMisses(name, [...own, ...builtInTypes()])[0];
  if (!near) {
    const problem = say('message.name.unknown_type', { name });
    return catalog.isComplete && !catalog.hasUnlisted
      ? finding(node, say('message.likely.unknown_type', { problem }))
      : undefined;
  }
  const text = own.includes(near) ? names.quote(near) : inCaseOf(node.text, near);
  const problem = say(habit ? 'message.name.unknown_type.other' : 'message.name.unknown_type.near', { name, near });
  const fix = changeTo(habit && !KEEPING_SIZE.has(habit) ? named : node, text);
  return finding(node, listsAll(catalog) ? problem : say('message.likely.unknown_type', { problem }), fix);
}

const checkType = ({ type }: { type: Node | undefined }, model: Model) => unknownType(type, model);

function misplacedSet(node: Syntax.Call, model: Model): Finding | undefined {
  const call = model.calls.get(node);
  if (call?.definition?.kind !== 'table' || call.role !== 'scalar' || !isBuiltIn(call, model)) return undefined;
  const { clause, aggregate } = call.context;
  const words = aggregate ? model.calls.get(aggregate)?.name : ['where', 'on', 'having'].find((own) => own === clause);
  if (!words || model.ancestorsOf(node).some(({ rule }) => rule === Kind.CalledTable)) return undefined;
  return finding(node, say('message.query.misplaced_set', { name: call.name, words }));
}

export const CALL_CHECKS: Checks = {
  [Kind.Call]: misplacedSet,
  [Kind.Extract]: ({ extract, expr }, model) => {
    const type = typeAt(expr, model);
    const isRefused = type && type !== UNSETTLED && !resolve('functions', 'extract', ['text', type], model.catalog)[0];
    return (
      isRefused &&
      extract &&
      !model.catalog.hasOwnOperators &&
      finding(extract, say('message.query.wrong_type.arguments', { name: 'extract', types: listedCode([type], 'and') }))
    );
  },
  [Kind.Substring]: ({ substring, fromToken, exprs }, model) =>
    substring && fromToken && wrongTypes(substring, 'substring', exprs, model),
  [Kind.ColumnDefinition]: checkType,
  [Kind.RecordColumn]: checkType,
  [Kind.ColumnAlteration_setType]: checkType,
  [Kind.CreateDomain]: checkType,
  [Kind.CastType]: checkType,
  [Kind.TypeCastClause]: checkType,
};
