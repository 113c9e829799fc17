import { once } from '../../../../toolkit.js';
import type { Declared } from '../../../model/semantics.js';
import { type BuiltInType, type CastContext, extensions, type Package, packagesOf, SERVER } from '../catalog.js';
import { names } from '../names.js';

// A type is the name that the server prints for it, with no size. A domain counts as the type that it is over.
// Where a type is `undefined`, it is not known to us, and may be any.

/** The type of `null` and of text in quotes, until what is around them settles it. */
export const UNSETTLED = 'unknown';

/** The words of standard SQL for types that the catalogue names otherwise. */
const SPELLINGS = new Map(
  Object.entries({
    integer: 'int, serial, serial4',
    bigint: 'bigserial, serial8',
    smallint: 'smallserial, serial2',
    numeric: 'decimal, dec',
    'double precision': 'float',
    character: 'char, nchar, national char, national character',
    'character varying': 'char varying, nchar varying, national char varying, national character varying',
  }).flatMap(([type, all]) => all.split(', ').map((words) => [words, type] as const)),
);

/** By printed name: each type of the server and of the known extensions, with its name in the catalogue. */
const printedIn = (packages: Iterable<Package>) =>
  new Map(
    [...packages].flatMap(({ types }) =>
      [...types.lines().keys()].map(
        (own) => [types.get(own)?.name, { own, ...(types.get(own) as BuiltInType) }] as const,
      ),
    ),
  );
const serverTypes = once(() => printedIn([SERVER]));
const extensionTypes = once(() => printedIn(extensions().values()));
const builtIn = (type: string) => serverTypes().get(type) ?? extensionTypes().get(type);

/** A type as it is written, in its parts. */
interface WrittenType {
  schema: string | undefined;
  name: string;
  isArray: boolean;
  /** What it names, if the server has that. */
  serverType: string | undefined;
}

const NAME = /"(?:[^"]|"")+"|[^\s."([]+/.source;
const WRITTEN = new RegExp(`^(?:(?:(?:${NAME})\\s*\\.\\s*)?(${NAME})\\s*\\.\\s*)?(${NAME})(.*)$`, 's');
const MOST_REMEMBERED = 1000;
const written = new Map<string, WrittenType | undefined>();

function readType(text: string): WrittenType | undefined {
  if (written.size > MOST_REMEMBERED) written.clear();
  return written.get(text) ?? written.set(text, parseType(text)).get(text);
}

function parseType(text: string): WrittenType | undefined {
  const [, qualifier, first, rest = ''] = WRITTEN.exec(text) ?? [];
  if (!first) return undefined;
  const words = rest.toLowerCase().replace(/\([^()]*\)|\[[^[\]]*\]|\barray\b/g, ' ');
  const name = [names.read(first), ...(words.match(/\S+/g) ?? [])].join(' ');
  const schema = qualifier && names.read(qualifier);
  const isArray = /\[|\barray\b/i.test(rest);
  const isReal = name === 'float' && Number(/\d+/.exec(rest)?.[0]) < 25;
  const standard = isReal
    ? 'real'
    : name.startsWith('interval ')
      ? 'interval'
      : (SPELLINGS.get(name) ?? serverTypes().get(name)?.name);
  const listed = (schema ?? 'pg_catalog') === 'pg_catalog' ? SERVER.types.get(name)?.name : undefined;
  const type = schema || first.startsWith('"') ? listed : (standard ?? listed);
  return { schema, name, isArray, serverType: isArray ? arrayOf(type) : type };
}

export const elementOf = (type: string | undefined) => (type?.endsWith('[]') ? type.slice(0, -2) : undefined);
/** An array of arrays is only an array with more dimensions. */
export const arrayOf = (type: string | undefined) => type && (type.endsWith('[]') ? type : `${type}[]`);
export const subtypeOf = (range: string) => builtIn(range)?.subtype;
export const isBuiltInType = (type: string) => !!builtIn(type);
export const isPreferred = (type: string) => !!builtIn(type)?.isPreferred;

/** The server, and the extensions that have been created. */
export function packagesIn(catalog: Declared): readonly Package[] {
  const created = catalog.extensions;
  if (!packages.has(created)) packages.set(created, [...new Set([SERVER, ...created.flatMap(packagesOf)])]);
  return packages.get(created) ?? [];
}
const packages = new WeakMap<readonly string[], readonly Package[]>();

/** An extension that is not known may add any function, operator or type. */
export const hasUnknownExtension = (catalog: Declared) => catalog.extensions.some((name) => !extensions().has(name));

/** A domain can have a default of its own, and a type that is not known may be one. */
export function mayHaveDefault(text: string, catalog: Declared): boolean {
  const name = readType(text)?.name ?? '';
  return !!catalog.types.get(name)?.hasDefault || !typeNamed(text, catalog);
}

const DEEPEST_DOMAIN = 20;

/** The type that a text such as `varchar(20)[]` names. */
export function typeNamed(text: string | undefined, catalog: Declared, depth = 0): string | undefined {
  const parts = text ? readType(text) : undefined;
  if (!parts || parts.serverType || depth > DEEPEST_DOMAIN) return parts?.serverType;
  const { schema, name, isArray } = parts;
  const own = catalog.types.get(name);
  // Types are kept by name alone, so this may be a namesake in another schema.
  if (own && ((schema && schema !== (own.schema ?? 'public')) || builtIn(name))) return undefined;
  const added = () =>
    packagesIn(catalog)
      .find(({ types }) => types.get(name))
      ?.types.get(name)?.name;
  const type = !own ? added() : own.values || own.columns ? name : typeNamed(own.base, catalog, depth + 1);
  // An element of an array of a domain may be an array itself, which these names cannot say.
  return !isArray ? type : elementOf(type) ? undefined : arrayOf(type);
}

/** The values of an enum. */
export const labelsOf = (type: string | undefined, catalog: Declared) =>
  type && !builtIn(type) ? catalog.types.get(type)?.values : undefined;

export function categoryOf(type: string, catalog: Declared): string {
  return elementOf(type) ? 'A' : (builtIn(type)?.category ?? (labelsOf(type, catalog) ? 'E' : 'C'));
}

const CONTEXTS: readonly CastContext[] = ['implicit', 'assignment', 'explicit'];

/** Whether the database turns a value of one type into another, in a context. */
export function canCast(from: string, to: string, context: CastContext, catalog: Declared): boolean {
  if (from === to || from === UNSETTLED) return true;
  const own = builtIn(from)?.own;
  for (const { casts } of own ? packagesIn(catalog) : []) {
    const needed = casts.get(own as string)?.get(to);
    if (needed) return CONTEXTS.indexOf(needed) <= CONTEXTS.indexOf(context);
  }
  const [fromElement, toElement] = [elementOf(VECTORS[from] ?? from), elementOf(to)];
  if (fromElement && toElement) return canCast(fromElement, toElement, context, catalog);
  const [fromCategory, toCategory] = [categoryOf(from, catalog), categoryOf(to, catalog)];
  if ((from === 'record' && toCategory === 'C') || (to === 'record' && fromCategory === 'C')) return true;
  // Any value can be written as text, and read from it.
  return (context !== 'implicit' && toCategory === 'S') || (context === 'explicit' && fromCategory === 'S');
}

/** The catalogue's own arrays. */
export const VECTORS: Readonly<Record<string, string>> = { int2vector: 'smallint[]', oidvector: 'oid[]' };

/** The one type that the results of a `case`, or the parts of a `union`, are given. `clash` is the first that cannot have it. */
export function commonType(
  types: readonly (string | undefined)[],
  catalog: Declared,
): { type?: string; clash?: number; with?: string } {
  let common = UNSETTLED;
  for (const [at, type] of types.entries()) {
    if (!type || type === UNSETTLED || type === common) continue;
    if (common !== UNSETTLED && categoryOf(type, catalog) !== categoryOf(common, catalog))
      return { clash: at, with: common };
    const isWider = () => canCast(common, type, 'implicit', catalog) && !canCast(type, common, 'implicit', catalog);
    if (common === UNSETTLED || (!isPreferred(common) && isWider())) common = type;
  }
  return types.includes(undefined) ? {} : { type: common === UNSETTLED ? 'text' : common };
}
