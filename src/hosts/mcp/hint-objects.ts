import { z } from 'zod';
import { formatSource, quoted, type Source } from '../../data-hints/hint.js';
import type { Sample } from '../../data-hints/index.js';
import { locate } from '../../data-hints/sample.js';
import { formatHint, HintTree, hintRanges, parseHint } from '../../data-hints/syntax.js';
import { VALUE_TYPES } from '../../data-hints/values.js';
import { text } from './text.js';

const scalar = z.union([z.string(), z.number()]);
/** Many clients write null for what they leave out. */
const optional = <Schema extends z.ZodType>(schema: Schema) =>
  schema.nullish().transform((value) => value ?? undefined);

export const hintObject = z.strictObject({
  type: z.enum(['segment', 'column', 'type', 'compute', 'filter']).describe(text('detail.input.hints.type')),
  source: optional(scalar).describe(text('detail.input.hints.source')),
  target: optional(z.string()).describe(text('detail.input.hints.target')),
  value: optional(scalar).describe(text('detail.input.hints.value', { types: VALUE_TYPES })),
});

type HintObject = z.infer<typeof hintObject>;

/** Hints that were given as data, in structured syntax. No value can add a hint of its own. */
export function structuredHints(objects: readonly HintObject[], sample: Sample): string[] {
  const fields = new Map(
    objects.flatMap(({ type, target, source }) => (['segment', 'column'].includes(type) ? [[target, source]] : [])),
  );
  return objects.flatMap((object, index) => {
    const { type } = object;
    const needed = (field: 'source' | 'target' | 'value', standIn?: string | number) => {
      const given = object[field] ?? standIn;
      if (given === undefined) throw new Error(text('message.mcp.needs', { index, type, field }));
      return String(given);
    };
    const typed = (source: string, name: string) => {
      const known = VALUE_TYPES.find((one) => one === name.toLowerCase());
      if (!known) throw new Error(text('message.mcp.bad_type', { index, name, known: VALUE_TYPES }));
      return `${source} : ${known}`;
    };

    const written = (): string[] => {
      const { target, value } = object;
      const kind = sample.kind === 'paths' ? 'segment' : 'column';
      if (type === 'filter') {
        const within = value !== undefined && object.source !== undefined && sourceOf(object.source, kind, sample);
        if (within && locate(within, sample))
          throw new Error(text('message.mcp.narrow_filter', { index, source: formatSource(within) }));
        return [`skip ${quoted(needed('value', object.source))}`];
      }
      if (type === 'compute') return [`compute ${needed('target')} from ${needed('value', object.source)}`];
      if (type === 'type') {
        // Two of the three are enough, in their order, and the first may be a field that another hint makes.
        const subject = needed('source', value === undefined ? undefined : target);
        const given = fields.get(subject) ?? object.source ?? subject;
        if (/^columns\(\w+\)$/.test(subject)) return [typed(subject, needed('value', target))];
        const source = sourceOf(given, kind, sample);
        const isNamed = value !== undefined && target !== undefined && target !== subject;
        const named = isNamed ? [formatHint({ kind: 'name', source, field: target })] : [];
        return [...named, typed(formatSource(source), needed('value', target))];
      }
      const source = sourceOf(object.source ?? needed('source'), type, sample);
      const named =
        value === undefined || target !== undefined
          ? [formatHint({ kind: 'name', source, field: needed('target') })]
          : [];
      if (value === undefined) return named;
      const isType = type === 'column' || (target !== undefined && VALUE_TYPES.some((one) => one === value));
      const subject = formatSource(source);
      return [...named, isType ? typed(subject, String(value)) : `${subject} = ${quoted(String(value))}`];
    };

    return written().map((hint) => {
      const [range, another] = hintRanges(hint);
      const tree = !another && range?.to === hint.trimEnd().length && parseHint(hint);
      if (tree && new HintTree(tree, hint).hints.length === 1) return hint;
      throw new Error(text('message.mcp.bad_hint', { index, type, hint }));
    });
  });
}

/** A position, a name or a pattern, or one of them written as in a hint: `segment(-2)`. */
function sourceOf(given: string | number, kind: Source['kind'], sample: Sample): Source {
  if (typeof given === 'number' || (sample.kind === 'table' && sample.columns.some(({ name }) => name === given)))
    return { kind, at: given };
  if (/^-?\d+$/.test(given)) return { kind, at: Number(given) };
  const probe = `${given} : string`;
  const tree = parseHint(probe);
  return (tree && new HintTree(tree, probe).sources[0]?.source) || { kind, at: given };
}
