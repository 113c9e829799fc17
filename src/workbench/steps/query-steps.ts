import { type Database, DatabaseError, type Failure, type Rows } from '../../database/browser.js';
import * as Kind from '../../generated/core-sql-kinds.js';
import type { Range, Strings } from '../../index.js';
import type { Model } from '../../sql/model/model.js';
import { descendants, type Node } from '../../sql/model/syntax.js';
import { type Catalogue, codeOf, touches, type Wording } from '../../toolkit.js';
import { numeral } from '../numeral.js';
import { StepBuilder } from './builder.js';
import { addChange } from './changes.js';
import { innerQueryOf } from './inner-query.js';
import { type MarkedRows, markedRows } from './marks.js';
import { asUnanswered, type Budget, MOST_COUNTED, OUT_OF_TIME, TimedProbe, Unanswered } from './probe.js';
import { addCtes, addSelect } from './queries.js';
import type { QueryStep, StepDialect, StepKind } from './step.js';
import { catalogueWith, code, say, some } from './words.js';

/** One step as the user wrote it. Its range is in the statement's text. */
export interface Clause extends Range {
  kind: StepKind;
  /** A word or two, such as `left join`. */
  label: string;
  /** The text of the clause. */
  text: string;
  /** In words, the CTE or subquery that it is in. */
  part: string | undefined;
}

export interface StepResult {
  /** There is none if the rows were not all counted. */
  count?: number;
  /** The count in words, or as much as is known of it. */
  size?: string;
  sentences: string[];
  /** There are none if they cannot be shown, and then the sentences say why. */
  rows?: Rows & Partial<MarkedRows>;
  /** What to say under the rows. */
  footnotes: string[];
}

interface StepOptions extends Budget {
  /** The most rows to give of each step. */
  rows: number;
  /** Give the rows that a step dropped too, and mark those and any that it added. */
  marks?: boolean;
}

interface Subject {
  text: string;
  mode: string;
}

/** Where a step stands in a statement that was translated to SQL, by the kind of node that both have. */
const COUNTERPARTS: Partial<Record<StepKind, Node['rule']>> = {
  source: Kind.Target,
  where: Kind.WhereClause,
  order: Kind.OrderByClause,
  limit: Kind.LimitClause,
  update: Kind.SetClause,
};
/** A step may take this share of the time that is left, so that a slow one leaves some for those after it. */
const SHARE_OF_TIME = 1 / 3;

/** The steps of one statement, on a database as it is now. A stop by the user is thrown as a `DatabaseError`. */
export class QuerySteps {
  private constructor(
    readonly clauses: readonly Clause[],
    private readonly steps: readonly QueryStep[],
    private readonly probe: TimedProbe,
    private readonly catalogue: Catalogue,
    private readonly scales: Rows['scales'],
  ) {}

  /** Works out the steps, and runs none. It fails if the statement has a mistake, or is of a kind that has no steps. */
  static async of(
    { text, mode }: Subject,
    database: Pick<Database, 'prepare' | 'query' | 'schema'>,
    dialect: StepDialect,
    strings?: Strings,
  ): Promise<QuerySteps | Failure> {
    const [schema, catalogue] = [await database.schema(), catalogueWith(strings)];
    const typed = dialect.modelOf(text, mode, schema);
    const whole = { from: 0, to: text.length };
    const message = say('message.steps.none');
    const none: Failure = {
      ok: false,
      code: codeOf({ message }),
      message: catalogue.phrase(message),
      ...whole,
      fixes: [],
      blocks: [],
    };
    const inner = typed && innerQueryOf(typed.statement.tree.command);
    if (inner === 'none') return none;

    // Only the query need be sound: once a `create` has run, its name is taken.
    const prepared = await (inner ? database.prepare(inner.sql, typed.statement.mode) : database.prepare(text, mode));
    if (!prepared.ok) {
      const own = inner ? await database.prepare(text, mode) : prepared;
      return own.ok || own.code !== prepared.code ? { ...prepared, ...whole, fixes: [] } : own;
    }
    const model =
      typed && dialect.isPlainSql(typed.statement.mode) ? typed : dialect.modelOf(prepared.sql, undefined, schema);
    const builder = model && new StepBuilder(model, schema, dialect);
    const command = model?.statement.tree.command;
    const place = { withs: [], part: undefined };
    if (builder && inner) addSelect(builder, inner.select, addCtes(builder, inner.with, place)).sql = inner.sql;
    else if (builder && command?.rule === Kind.Select) addSelect(builder, command, place).sql = command.text;
    else if (builder && (command?.rule === Kind.Update || command?.rule === Kind.Delete))
      addChange(builder, command, place);
    if (!typed) return { ...none, message: catalogue.phrase(say('message.steps.none.part')) };
    if (!builder?.steps.length) return none;

    // A translation adds a `select *` that the user did not write.
    const steps = builder.steps.filter(({ kind }) => model === typed || kind !== 'select');
    const clauses = steps.map((step) => {
      const { from, to } = typed.statement.locate(model === typed ? step : counterpartOf(step, typed));
      const { kind, label, part } = step;
      return { from, to, kind, label, text: text.slice(from, to).trim(), part: part && catalogue.phrase(part) };
    });
    return new QuerySteps(clauses, steps, new TimedProbe(database, builder.mayBeEndless), catalogue, prepared.scales);
  }

  /** For a query that gives no rows: says which clause removed the last one, if that is known in time. */
  static async whyEmpty(budget: Budget, ...subject: Parameters<typeof QuerySteps.of>): Promise<string | undefined> {
    const steps = await QuerySteps.of(...subject);
    return steps instanceof QuerySteps ? steps.causeOfNoRows(budget) : undefined;
  }

  /** The step of the innermost clause at the cursor, or else of the nearest one. */
  indexAt(cursor: number): number {
    const width = ({ from, to }: Range) => to - from;
    // Between two clauses stands only a keyword, such as `from`, which belongs to the later one.
    const distance = (clause: Range) =>
      touches(clause, cursor) ? 0 : clause.from > cursor ? clause.from - cursor : Number.MAX_SAFE_INTEGER - clause.to;
    const [nearest] = this.clauses.toSorted(
      (one, other) => distance(one) - distance(other) || width(one) - width(other),
    );
    const isPast = this.clauses.every(({ to }) => to < cursor);
    return isPast ? this.clauses.length - 1 : this.clauses.indexOf(nearest as Clause);
  }

  /** Runs every step in order, within one budget. */
  async *all(options: StepOptions): AsyncGenerator<Clause & StepResult> {
    const end = performance.now() + options.milliseconds;
    for (const [index, clause] of this.clauses.entries()) {
      const share = Math.max(SHARE_OF_TIME, 1 / (this.steps.length - index));
      yield { ...clause, ...(await this.run(index, { ...options, milliseconds: (end - performance.now()) * share })) };
    }
  }

  async run(index: number, options: StepOptions): Promise<StepResult> {
    this.probe.allow(options);
    const result = await this.resultOf(this.steps[index] as QueryStep, options);
    this.throwIfStopped();
    return result;
  }

  private async causeOfNoRows(budget: Budget): Promise<string | undefined> {
    const { probe, steps } = this;
    const isEmpty = async (step: QueryStep) => {
      if (step.obstacle || step.volatile) throw new Unanswered();
      return (await probe.rows(step.sql, 1)).rows.length === 0;
    };
    const causeOf = async (step: QueryStep): Promise<QueryStep> => {
      for (const input of step.inputs) if (await isEmpty(input)) return causeOf(input);
      return step;
    };
    probe.allow(budget);
    const last = steps.at(-1) as QueryStep;
    try {
      if (!(await isEmpty(last))) return undefined;
      const cause = await causeOf(last);
      const clause = this.clauses[steps.indexOf(cause)];
      if (!clause) return undefined;
      const isSource = cause.kind === 'source';
      const said = isSource ? say('cli.steps.empty.source') : say('cli.steps.empty', { clause: code(clause.text) });
      const more = await cause.describe({ count: 0, width: 0 }, probe).catch(orNone);
      return this.phrases([said, ...more]).join(' ');
    } catch (error) {
      asUnanswered(error);
      return undefined;
    }
  }

  private async resultOf(step: QueryStep, { rows: most, marks }: StepOptions): Promise<StepResult> {
    const { probe } = this;
    const { notes = [], volatile } = step;
    const unshown = (why: Wording) => ({ sentences: this.phrases([why, ...notes]), footnotes: [] });
    if (step.obstacle) return unshown(step.obstacle);
    const first = await probe.rows(step.sql, most).catch(asUnanswered);
    if (first instanceof Unanswered) {
      const { code: kind, message: reason = '' } = first.failure ?? {};
      return unshown(kind === OUT_OF_TIME ? say('cli.steps.out_of_time') : say('cli.steps.failed', { reason }));
    }

    const counted = await probe.count(step.sql, step.count).catch(asUnanswered);
    const count = counted instanceof Unanswered ? undefined : counted;
    const least = counted instanceof Unanswered && !counted.failure ? MOST_COUNTED : first.rows.length;
    const unit = step.kind === 'group' || step.kind === 'having' ? 'groups' : 'rows';
    let said: Wording[];
    if (count === undefined) said = [say('cli.steps.uncounted')];
    else if (volatile) said = [say('cli.steps.volatile', { name: volatile })];
    else said = await step.describe({ count, width: first.columns.length }, probe).catch(orNone);
    if (said.length + notes.length === 0) said = [say('cli.steps.uncompared')];

    const shown = (rows: Rows) => this.shown(rows, step);
    const contrast = marks && !volatile ? step.contrast : undefined;
    const marking = contrast && (await markedRows(contrast, probe, shown, most).catch(whyUnmarked));
    const marked = typeof marking === 'object' ? marking : undefined;
    const rows = marked ?? shown(first);
    const hidden = step.hidesUnused ? first.columns.length - rows.columns.length : 0;
    const footnotes = [
      rows.isCut &&
        (marked || count === undefined
          ? say('cli.steps.more')
          : say('cli.steps.more.counted', { count: numeral(count - rows.rows.length) })),
      marked?.isSample && say('cli.steps.sample'),
      hidden > 0 && say('cli.steps.hidden', { columns: some(hidden, 'columns') }),
      typeof marking === 'string' && say(`cli.steps.unmarked.${marking}`),
    ];
    return {
      ...(count !== undefined && { count }),
      size: this.catalogue.phrase(
        count === undefined ? say('cli.steps.at_least', { rows: some(least, unit) }) : some(count, unit),
      ),
      sentences: this.phrases([...said, ...notes]),
      rows,
      footnotes: this.phrases(footnotes.filter((note) => !!note)),
    };
  }

  private shown(all: Rows, { columns: choose }: QueryStep): Rows {
    const { scales } = this;
    if (!choose) return scales ? { ...all, scales } : all;
    const chosen = choose(all.columns);
    const rows = all.rows.map((row) => chosen.map(({ index }) => row[index] ?? null));
    const kinds = all.kinds && chosen.map(({ index }) => all.kinds?.[index] ?? 'text');
    return { ...all, columns: chosen.map(({ name }) => name), rows, ...(kinds && { kinds }) };
  }

  private phrases(wordings: readonly Wording[]): string[] {
    return wordings.map((wording) => this.catalogue.phrase(wording));
  }

  private throwIfStopped(): void {
    const failure = this.probe.stop?.failure;
    if (failure) throw new DatabaseError({ ...failure, ok: false, from: 0, to: 0, fixes: [], blocks: [] });
  }
}

function orNone(error: unknown): Wording[] {
  asUnanswered(error);
  return [];
}

function whyUnmarked(error: unknown) {
  return asUnanswered(error).failure?.code === OUT_OF_TIME ? 'out_of_time' : 'failed';
}

function counterpartOf({ kind }: QueryStep, { statement: { tree } }: Model): Range {
  const rule = COUNTERPARTS[kind];
  const [target] = descendants(tree, Kind.Target);
  return (rule && descendants(tree, rule)[0]) ?? { from: tree.from, to: target?.from ?? tree.to };
}
