// The step of a recursive CTE, and what each round of it adds.

import { contains, type Node, type Syntax, wordsOf } from '../../sql/model/syntax.js';
import { listed, type Wording } from '../../toolkit.js';
import { numeral } from '../numeral.js';
import { type Place, type StepBuilder, standalone } from './builder.js';
import type { Probe, QueryStep } from './step.js';
import { code, say, some } from './words.js';

/** The query for one round holds all those before it. */
const MOST_ROUNDS = 4;

/** The CTEs that are named in a node. */
export function ctesRead({ model }: StepBuilder, node: Node): Syntax.Cte[] {
  return model.tables.flatMap(({ node: own, name, context, relation }) =>
    relation?.kind === 'cte' && contains(node, own) ? (context.ctes.get(model.names.fold(name))?.node ?? []) : [],
  );
}

/** `start` has the last step of the `parts` that do not read the CTE itself. */
export function addRecursion(
  builder: StepBuilder,
  cte: Syntax.Cte,
  start: { step: QueryStep; parts: number } | undefined,
  place: Place,
): QueryStep {
  const select = cte.query?.select as Syntax.Select;
  const name = cte.cteName?.text ?? '';
  const operator = start && select.setOperators[start.parts - 1];
  const sql = standalone(`select * from ${name}`, place);
  const isPlain = start && !select.with && !select.orderBy && !select.limit;
  const rounds = isPlain ? roundsOf(builder, cte, start.parts).map((round) => standalone(round, place)) : [];
  const [first, ...later] = rounds;
  return builder.add({ from: (operator ?? select).from, to: select.to }, place, {
    kind: 'recursion',
    label: operator ? wordsOf(operator) : code(name),
    sql,
    inputs: start ? [start.step] : [],
    contrast: first === undefined ? undefined : { all: sql, part: first, notInPart: 'added' },
    async describe({ count }, probe) {
      const whole = say('cli.steps.source.other', { name: code(name), rows: some(count) });
      if (first === undefined) return [whole];
      const begun = await probe.count(first);
      if (begun > count) return [];
      const said = say('cli.steps.recursion', { start: some(begun), added: some(count - begun) });
      const added = await addedByRound(later, count - begun, probe).catch(() => []);
      return added.length > 0 ? [said, say('cli.steps.recursion.rounds', { rounds: listed(added, 'and') })] : [said];
    },
  });
}

/** Gives nothing if the rounds do not add up to `total`. */
async function addedByRound(rounds: readonly string[], total: number, probe: Probe): Promise<Wording[]> {
  const said: Wording[] = [];
  let left = total;
  for (const [index, round] of rounds.entries()) {
    if (left === 0) break;
    const count = await probe.count(round);
    if (count === 0 || count > left) return [];
    left -= count;
    said.push(say('cli.steps.recursion.round', { count: numeral(count), round: index + 1 }));
  }
  return left > 0 ? [...said, say('cli.steps.recursion.later', { count: numeral(left) })] : said;
}

/** Queries for the starting rows, and for the new rows of each round: the recursive parts, run on the round before. */
function roundsOf(builder: StepBuilder, cte: Syntax.Cte, starts: number): string[] {
  const select = cte.query?.select as Syntax.Select;
  const { parts, setOperators, from, to } = select;
  const head = `${cte.cteName?.text} ${cte.columnNames?.text ?? ''}`;
  const keepsRepeats = wordsOf(setOperators[starts - 1] as Node) === 'union all';
  const first = builder.text({ from, to: (parts[starts - 1] as Node).to });
  const again = builder.text({ from: (parts[starts] as Node).from, to });
  const all = (query: string) => `select ${keepsRepeats ? '' : 'distinct '}* from (${query}) as found`;
  const rounds = [all(first)];
  for (let round = 0; round < MOST_ROUNDS; round++) {
    // The empty first part gives the columns their names.
    const previous = `${all(first)} where 1 = 0 union all ${all(rounds[round] as string)}`;
    const next = all(`with ${head} as (${previous}) ${again}`);
    rounds.push(keepsRepeats ? next : [next, ...rounds.map(all)].join(' except '));
  }
  return rounds;
}
