import { type Gap, listed, type Wording } from '../../toolkit.js';
import { arityOf, signatureOf } from '../catalog/builtins.js';
import type { Catalog } from '../catalog/catalog.js';
import { type Field, kindOf } from '../catalog/relation.js';
import { inQuotes } from '../names.js';
import { say } from '../say.js';
import { sourceNamed } from '../scope/scope.js';
import { Focus } from './focus.js';

const MOST_VALUES_NAMED = 6;

/** Slot prose in the user's own names, where the statement gives them. */
export function prose(gap: Gap<Catalog>): Wording | undefined {
  if (!gap.hintModes.some((mode) => mode.endsWith('column') && mode !== 'new_column')) return undefined;
  const focus = Focus.of(gap);
  if (focus.isQualifier) return undefined;
  const { use, context, assigned, argument, resolution } = focus;
  const source = use?.within ?? (use?.qualifier && context && sourceNamed(context, use.qualifier.name));
  const table = source && (source.relation.name || source.name);
  if (table && use?.node.rule === 'ParentColumn') return say('phrase.slot.parent_column', { table });
  if (table && use?.node.rule === 'ChildColumn') return say('phrase.slot.child_column', { table });
  if (table && use?.node.rule !== 'SharedColumn') return say('phrase.slot.column', { table });

  const indexed =
    /^(CreateIndex|ConflictTarget)$/.test(focus.around[1]?.rule ?? '') && context?.scope.target?.relation.name;
  if (indexed && focus.around[0]?.rule === 'SortKey') return say('phrase.slot.column', { table: indexed });

  if (assigned === null) return say('phrase.slot.surplus_value');
  if (assigned) return withKind(say('phrase.slot.value', { column: assigned.name }), assigned);

  const definition = argument?.call.definition;
  if (definition?.parameters) {
    const signature = signatureOf(definition);
    if (argument && argument.index >= arityOf(definition)[1]) return say('phrase.slot.surplus_argument', { signature });
    const names = definition.parameters.filter((name) => name !== '...');
    const index = argument?.index ?? 0;
    const parameter = names[Math.min(index, names.length - 1)]?.replace('?', '');
    if (parameter) return say('phrase.slot.argument', { parameter, position: index + 1, signature });
  }

  const compared =
    /^(Comparison|Between|ValueList)$/.test(focus.around[0]?.rule ?? '') && resolution.columnAt(focus.partner)?.column;
  return compared ? withKind(say('phrase.slot.compared', { column: compared.name }), compared) : undefined;
}

function withKind(slot: Wording, column: Field): Wording {
  const { values = [] } = column;
  if (values.length > 0 && values.length <= MOST_VALUES_NAMED) {
    const texts = values.map((value) =>
      say('phrase.code', { text: typeof value === 'string' ? inQuotes(value, "'") : value }),
    );
    return say('phrase.slot.one_of', { slot, values: listed(texts, 'or') });
  }
  const kind = kindOf(column);
  return kind ? say('phrase.slot.of_kind', { slot, kind: say(`phrase.kind.${kind}`) }) : slot;
}
