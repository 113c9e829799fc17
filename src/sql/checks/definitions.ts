import { inCaseOf, nearMisses, type ParsedStatement, type TreeNode } from '../../toolkit.js';
import { declaredTable, isNameTaken } from '../catalog/catalog.js';
import { columnOf, kindOf } from '../catalog/relation.js';
import { newRelation, saysIfNotExists } from '../catalog/table-definition.js';
import { fold, unquote } from '../names.js';
import { changeTo, finding, inserting, replacing, say } from '../say.js';
import type { Resolution } from '../scope/resolution.js';
import { cased, child, children, descendants, nameOf, textOf } from '../tree.js';
import type { Check, Report } from './report.js';

const DEFINING_FORMS = new Set(['create_table', 'create_view', 'alter_table', 'add_column', 'rename_column']);

export const checkDefinitions: Check = (resolution, report) => {
  const { statement, catalog } = resolution;
  const [node] = statement.tree.children;
  if (node?.rule === 'DropTable' || node?.rule === 'DropView') checkDroppedKind(resolution, node, report);
  if (!node || !DEFINING_FORMS.has(statement.form ?? '')) return;

  const isNew = node.rule.startsWith('Create');
  const created = isNew ? newRelation(statement, node) : undefined;
  const existing = created && declaredTable(catalog, created.name, created.database ?? 'main');
  if (existing && saysIfNotExists(node)) return;
  const name =
    existing &&
    isNameTaken(catalog, statement, existing) &&
    child(child(node, 'NewTable', 'NewObject') ?? node, 'NewTableName', 'NewName');
  if (name) report(finding(name, say('message.name.taken', { name: nameOf(statement, name) })));

  const definitions = [...descendants(node, 'ColumnDefinition'), ...children(child(node, 'Key'), 'KeyColumn')];
  checkColumnNames(resolution, definitions, isNew, report);
  checkRename(resolution, child(node, 'Alteration_renameColumn') ?? node, report);
  if (statement.mode !== 'simple')
    for (const definition of definitions) checkType(statement, child(definition, 'Type'), report);

  for (const definition of definitions) checkAutoincrement(statement, definition, report);
  const [, second] = [...descendants(node, 'ColumnKey'), ...descendants(node, 'TableKey')];
  if (second) report(finding(second, say('message.query.second_primary_key')));
};

function checkColumnNames(
  { statement, tables }: Resolution,
  definitions: TreeNode[],
  isNew: boolean,
  report: Report,
): void {
  const altered = isNew ? undefined : tables[0]?.relation;
  const seen = new Set<string>();
  for (const {
    children: [node],
  } of definitions) {
    if (!node) continue;
    const name = nameOf(statement, node);
    if (seen.has(fold(name)) || (altered && columnOf(altered, name)))
      report(finding(node, say('message.name.taken.column', { name })));
    seen.add(fold(name));
  }
}

function checkDroppedKind({ statement, tables: [use] }: Resolution, node: TreeNode, report: Report): void {
  const keyword = node.children[1];
  const kind = use?.relation?.kind === 'view' ? 'view' : 'table';
  if (!use?.relation || !keyword || keyword.rule === kind || statement.mode === 'simple') return;
  report(
    finding(
      keyword,
      say('message.query.wrong_kind', { name: use.name, kind }),
      changeTo(keyword, cased(statement, kind)),
    ),
  );
}

function checkRename(resolution: Resolution, node: TreeNode, report: Report): void {
  const [old, renamed] = [resolution.columnAt(child(node, 'OwnColumn')), child(node, 'NewColumnName')];
  const other = old && renamed && columnOf(old.source.relation, nameOf(resolution.statement, renamed));
  if (renamed && other && other !== old.column)
    report(finding(renamed, say('message.name.taken.column', { name: other.name })));
}

function checkAutoincrement(statement: ParsedStatement, definition: TreeNode, report: Report): void {
  const [keyword, type] = [child(child(definition, 'ColumnKey'), 'Autoincrement'), child(definition, 'Type')];
  if (!keyword || (type && fold(unquote(textOf(statement, type))) === 'integer')) return;
  report(finding(keyword, say('message.query.autoincrement'), type && changeTo(type, cased(statement, 'integer'))));
}

const FOREIGN_NUMBERING = /^(auto_increment|identity|(big)?serial)$/i;
const TYPE_MODIFIERS =
  /^(precision|varying|native|unsigned|signed|big|long|national|with|without|local|time|zone|character|sub_type)$/i;

/** Any run of words is a legal type, so a slip after a type is taken as more of it. */
function checkType(statement: ParsedStatement, type: TreeNode | undefined, report: Report): void {
  const words = children(type, 'typeWord');
  const isType = (word: TreeNode | undefined) =>
    !!word && kindOf({ name: '', type: textOf(statement, word) }) !== undefined;
  for (const [index, word] of words.entries()) {
    const [text, previous, next] = [textOf(statement, word), words[index - 1], words[index + 1]];
    if ((!previous && !FOREIGN_NUMBERING.test(text)) || TYPE_MODIFIERS.test(text)) continue;
    const phrase = next && `${text} ${textOf(statement, next)}`;
    const [pair] = phrase ? nearMisses(phrase, ['primary key', 'not null']) : [];
    const [keyword] = pair
      ? [pair]
      : nearMisses(text, ['unique', 'primary key', 'not null', 'references', 'default', 'check']);
    const range = { from: word.from, to: pair && next ? next.to : word.to };
    if (FOREIGN_NUMBERING.test(text)) {
      const edits = [replacing({ from: words[0]?.from ?? word.from, to: word.to }, cased(statement, 'integer'))];
      report(
        finding(
          word,
          say('message.likely.odd_type.numbering', { word: text }),
          word.to === type?.to && { title: say('fix.replace', { text: 'integer' }), edits },
        ),
      );
    } else if (keyword) {
      report(
        finding(
          range,
          say('message.likely.odd_type', { word: textOf(statement, range), keyword }),
          changeTo(range, inCaseOf(text, keyword)),
        ),
      );
    } else if (previous && isType(previous) && isType(next)) {
      const fix = { title: say('fix.insert', { text: ',' }), edits: [inserting(previous.to, ',')] };
      report(finding(word, say('message.likely.missing_comma.type', { word: text }), fix));
    } else continue;
    return;
  }
}
