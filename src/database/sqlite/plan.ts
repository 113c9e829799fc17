// From a statement and the structure of the database to a plan. Nothing here touches a connection.

import * as Kind from '../../generated/sql-kinds.js';
import type { Edit, Wording } from '../../toolkit.js';
import { onlyReads } from '../forms.js';
import { type Messages, say } from '../messages.js';
import { numberingEdits, type Plan, planOf, Refusal, type Structure, scriptOf, sql } from './dialect.js';
import type { Statement } from './statement.js';

/** Scripts for the sqlite3 shell often start with these, which only say how to show things. */
const DISPLAY_SETTING = /^\.(headers?|mode|width|nullvalue|timer|echo|changes|bail)\b/;

/** What to run for a statement of either mode, as plain data. */
export interface StatementPlan extends Plan {
  /** The SQL to show the user, if it is not what they wrote. */
  shownSql?: string | undefined;
  note?: Wording;
  /** The steps of a simple-mode change run as one transaction. This is the DDL that they were planned for. */
  atomic?: { ddl: string } | undefined;
  /** The edits that made the step out of an advanced-mode statement. */
  edits?: Edit[];
}

/** Plans a statement, or throws a `Refusal`. In advanced mode, `structure` serves only to number `serial` columns. */
export function planFor(statement: Statement, structure: Structure | undefined, messages: Messages): StatementPlan {
  // In advanced mode SQLite has the last word, even on syntax.
  if (!statement.isTrusted && ((statement.isSimple && !statement.isSound) || !statement.isSingle))
    throw new Refusal(say('message.database.one_statement'));
  if (statement.form === 'shell_command') return shellPlan(statement.parsed?.tree.text ?? '');
  if (statement.isSimple) return simplePlan(statement, structure, messages);
  const core = structure && statement.core;
  const edits = structure && core?.rule === Kind.InsertCore ? numberingEdits(core, structure.schema) : [];
  const step = statement.edited(edits);
  return { steps: [step], edits, shownSql: edits.length > 0 ? `${step};` : undefined };
}

function shellPlan(command: string): StatementPlan {
  if (!DISPLAY_SETTING.test(command)) throw new Refusal(say('message.database.shell_command', { command }));
  return { steps: [], note: say('phrase.display_setting', { command }) };
}

function simplePlan(statement: Statement, structure: Structure | undefined, messages: Messages): StatementPlan {
  const { parsed, text, mode, form } = statement;
  if (!parsed || !structure) throw new Refusal(say('message.database.one_statement'));
  const { schema, ddl } = structure;
  const plan = planOf(parsed.tree, structure);
  // SQLite would accept many a table that can never work, so the checks have a say too.
  const document = statement.changesStructure ? sql.open(text, { mode, schema, strings: messages.strings }) : undefined;
  const mistake = document?.diagnostics().find(({ severity }) => severity === 'error');
  if (mistake) throw new Refusal(say('message.database.refused', { reason: mistake.message }));
  const atomic = onlyReads(form) ? undefined : { ddl };
  return Object.assign(plan, { shownSql: scriptOf(plan, messages.catalogue), atomic });
}
