import { type Message, say, type Wording } from '../../catalogue/wording.js';
import type { Finding } from '../../driver/finding.js';
import type { Repair } from '../../driver/stop.js';
import type { Edit, Range } from '../../driver/tree.js';
import type { Candidate, Candidates, Gap, Referent } from '../definition.js';
import { described, type Fields, isObject, wrongField, wrongType } from './fields.js';

// Each function here checks what one of a language's own gave, and returns it as the engine wants it.

/** Its message goes on from "The language's `check`". */
export class WrongResult extends Error {}

const RANGE: Fields = { from: 'offset', to: 'offset' };
const FINDING: Fields = {
  from: 'offset',
  to: 'offset',
  message: 'message',
  code: 'text?',
  severity: 'severity?',
  fixes: 'list?',
};
const CANDIDATE: Fields = { label: 'text', insert: 'text?', kind: 'text?', detail: 'message?', rank: 'number?' };

export function findingsIn(given: unknown, text: string): Finding<Message>[] {
  return listOf(given, 'findings').map((item) => {
    const finding = within(text, 'a finding', objectOf<Finding<Message>>(item, 'a finding', FINDING));
    const fixes = (finding.fixes ?? []).map((own) => {
      const { title, edits } = objectOf<typeof own>(own, 'a fix', { title: 'message', edits: 'list' });
      return { title: required(title), edits: editsIn(edits, text) };
    });
    // Its fields are named one by one, since the range may be a node's, whose fields are not its own.
    const { from, to, message, code, severity } = finding;
    return { from, to, message: required(message), fixes, ...(code && { code }), ...(severity && { severity }) };
  });
}

export function repairsIn(given: unknown, text: string): Repair[] {
  const fields: Fields = { ...RANGE, message: 'message', title: 'message?', edits: 'list?' };
  return listOf(given, 'repairs').map((item) => {
    const repair = within(text, 'a repair', objectOf<Repair>(item, 'a repair', fields));
    const { message, title, edits } = repair;
    return {
      ...repair,
      message: asWording(message, 'message.syntax.repair'),
      ...(title && { title: asWording(title, 'fix.repair') }),
      ...(edits && { edits: editsIn(edits, text) }),
    };
  });
}

/** Only those that would be offered are checked in full, since a source may give many thousands. */
export function candidatesIn(given: unknown, gap: Pick<Gap<unknown>, 'matches'>): Candidates {
  const { items: all, filter } = isObject(given) && 'items' in given ? given : { items: given, filter: true };
  const items: Candidate[] = [];
  for (const item of listOf(all, 'candidates') as (Partial<Candidate> | undefined)[]) {
    if (filter !== false && typeof item?.label === 'string' && !gap.matches(item.label)) continue;
    // JSON from a server has `null` for what is left out.
    const { label, insert, kind, detail, rank } = objectOf<Candidate>(item, 'a candidate', CANDIDATE);
    items.push({ label, insert: insert ?? label, kind: kind ?? 'name', detail: detail ?? undefined, rank: rank ?? 0 });
  }
  return { items, filter: false };
}

export function referentIn(given: unknown, text: string): Referent {
  const fields: Fields = { ...RANGE, kind: 'text', name: 'text', owner: 'text?', detail: 'message' };
  const referent = within(text, 'a symbol', objectOf<Referent>(given, 'a symbol', fields));
  if (referent.definition) rangeIn(referent.definition);
  return referent;
}

export const rangeIn = (given: unknown) => objectOf<Range>(given, 'a range', RANGE);

export const rankIn = (given: unknown) =>
  objectOf<Pick<Candidate, 'rank' | 'detail'>>(given, 'a ranking', { rank: 'number?', detail: 'message?' });

export function ofType<Value>(given: Value, type: Parameters<typeof wrongType>[1], example = ''): Value {
  const problem = wrongType(given, type);
  if (problem) throw new WrongResult(`gave a result that ${problem}${example && `. Write \`${example}\``}`);
  return given;
}

function listOf(given: unknown, what: string): unknown[] {
  if (!given) return [];
  if (typeof given === 'object' && Symbol.iterator in given) return [...(given as Iterable<unknown>)];
  throw new WrongResult(`must give an array of ${what}, or yield them, but gave ${described(given)}`);
}

function objectOf<Value>(given: unknown, what: string, fields: Fields): Value {
  if (!isObject(given))
    throw new WrongResult(`gave ${described(given)} as ${what}, which is \`{ ${Object.keys(fields).join(', ')} }\``);
  const wrong = wrongField(given, fields);
  if (wrong) throw new WrongResult(`gave ${what} whose \`${wrong[0]}\` ${wrong[1]}`);
  return given as Value;
}

function within<Value extends Range>({ length }: string, what: string, value: Value): Value {
  const { from, to } = value;
  if (0 <= from && from <= to && to <= length) return value;
  throw new WrongResult(`gave ${what} at ${from}..${to}, which is no range in its statement's text, 0..${length}`);
}

function editsIn(given: readonly unknown[], text: string): Edit[] {
  const edits = given
    .map((item) => within(text, 'an edit', objectOf<Edit>(item, 'an edit', { ...RANGE, insert: 'text' })))
    .sort((one, other) => one.from - other.from || one.to - other.to);
  const overlapping = edits.find(({ from }, index) => from < (edits[index - 1]?.to ?? 0));
  if (overlapping)
    throw new WrongResult(`gave an edit at ${overlapping.from}..${overlapping.to} that overlaps another`);
  return edits;
}

/** Text that cannot be left out says so if the catalogue lacks its key. */
function required<Text extends Message>(message: Text): Text | Wording {
  if (typeof message === 'string' || message.otherwise) return message;
  const { key, values } = message;
  return { key, values, otherwise: say('phrase.plain', { text: `The catalogue has no text for \`${key}\`.` }) };
}

/** Recovery puts one message inside another, and so wants a key even for plain text. */
function asWording(message: Message, key: string): Wording {
  return typeof message === 'string' ? { key, otherwise: say('phrase.plain', { text: message }) } : required(message);
}
