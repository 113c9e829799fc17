import { includesName, insertedColumns } from '../catalog/relation.js';
import { quoteName, sameName } from '../names.js';
import { child, children, itemsOf } from '../tree.js';
import type { Plan } from './plan.js';
import { nameList, type Request, tableNamed } from './request.js';

export function insert(request: Request): Plan {
  const { node } = request;
  const name = request.nameOf(request.part('TableName'));
  const table = tableNamed(request.contents.schema, name);
  const list = child(node, 'InsertColumns');
  const implied = table && !table.open ? insertedColumns(table, 'simple').map((column) => column.name) : [];
  const columns = list ? itemsOf(list).map((own) => request.nameOf(own)) : implied;
  // SQLite numbers only a lone `integer` key by itself.
  const numbered = (table?.columns ?? [])
    .filter((column) => sameName(column.type ?? '', 'serial') && !includesName(columns, column.name))
    .map((column) => column.name);

  const rows = children(child(node, 'ValuesClause'), 'Row').map((row, index) => {
    const numbers = numbered.map(
      (own) => `(select coalesce(max(${quoteName(own)}), 0) + ${index + 1} from ${quoteName(name)})`,
    );
    return `(${[...itemsOf(row).map((value) => request.sql(value)), ...numbers].join(', ')})`;
  });
  const all = [...columns, ...numbered];
  return {
    steps: [`insert into ${quoteName(name)}${all.length > 0 ? ` (${nameList(all)})` : ''} values ${rows.join(', ')}`],
  };
}

export function asWritten(request: Request): Plan {
  return { steps: [request.sql(request.node)] };
}

export function showData(request: Request): Plan {
  const [, , ...parts] = request.node.children;
  return { steps: [`select * from ${parts.map((part) => request.sql(part)).join(' ')}`] };
}
