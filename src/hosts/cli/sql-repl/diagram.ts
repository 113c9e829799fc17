import stringWidth from 'string-width';
import type { Schema } from '../../../sql/index.js';
import { padded, wrap } from '../../../workbench/layout/index.js';
import { fold, includesName, type Link, linkOf } from '../../../workbench/sql/index.js';

/** Draws each parent table as a box, joined to a box for each child. If that is too wide, it lists the links as text. */
export function drawRelationships(schema: Schema, width: number): string {
  const links = schema.tables.flatMap((table) => (table.foreignKeys ?? []).map((key) => linkOf(schema, table, key)));
  const widths = (['parent', 'child'] as const).map((side) =>
    Math.max(0, ...links.flatMap((link) => link[side].map((text) => stringWidth(text)))),
  );
  const families = new Map<string, Link[]>();
  for (const link of links) {
    const family = fold(link.parent.join('\0'));
    families.set(family, [...(families.get(family) ?? []), link]);
  }
  const drawn = [...families.values()].flatMap((family) =>
    family.flatMap((link, index) => drawLink(link, index, family.length, widths)),
  );
  if (drawn.every((line) => stringWidth(line) <= width)) return drawn.join('\n');
  return links
    .flatMap(({ parent, child, many, notes }) => [
      `${parent.join('.')} 1──${many} ${child.join('.')}`,
      ...notes.map((note) => `  ${note}`),
    ])
    .flatMap((line) => wrap(line, width))
    .join('\n');
}

export function unlinkedTables({ tables }: Schema): string[] {
  const parents = tables.flatMap(({ foreignKeys = [] }) => foreignKeys.map(({ parent }) => parent));
  return tables
    .filter(
      ({ name, kind = 'table', foreignKeys }) =>
        kind === 'table' && !foreignKeys?.length && !includesName(parents, name),
    )
    .map(({ name }) => name);
}

function box([name, columns]: Link['child'], width: number, [left, right]: string): string[] {
  const edge = '─'.repeat(width + 2);
  return [`┌${edge}┐`, `│ ${padded(name, width)} │`, `${left} ${padded(columns, width)} ${right}`, `└${edge}┘`];
}

function drawLink(link: Link, index: number, count: number, [parentWidth = 0, childWidth = 0]: number[]): string[] {
  const [isFirst, isLast] = [index === 0, index === count - 1];
  const parent = isFirst ? box(link.parent, parentWidth, '│├') : [];
  const [above, below] = [isFirst ? ' ' : '│', isLast ? ' ' : '│'];
  const fork = isFirst ? `───${isLast ? '─' : '┬'}` : `   ${isLast ? '└' : '├'}`;
  const line = [`   ${above}   `, ` ${isFirst ? '1' : ' '} ${above} ${link.many} `, `${fork}───`, `   ${below}   `];
  const notes = link.notes.length > 2 ? link.notes : ['', ...link.notes];
  return box(link.child, childWidth, '┤│').map((child, row) =>
    `${parent[row] ?? ' '.repeat(parentWidth + 4)}${line[row]}${child} ${notes[row] ?? ''}`.trimEnd(),
  );
}
