import { excerpt } from '../../toolkit.js';
import type { Asker } from '../asker.js';
import { describeSource } from '../describe.js';
import { type ColumnGroup, formatSource, type Hint, type Source, type TemplateUse } from '../hint.js';
import { examplesOf, locate, profileAt, type Sample, sourcesHolding } from '../sample/sample.js';
import { formatField, isName, splitHints } from '../syntax.js';
import { say } from '../text.js';
import { anyOrderReader } from '../values/types.js';
import { type Claim, hintsIn, IT_TEXT, type Reference } from './claim.js';
import type { Input } from './phrase.js';

// Turns the claims of a whole sentence into hints.

/** Where a reference has several readings and the question about it is still open, the first stands in. */
export function hintsOf(claims: readonly Claim[], input: Input, asker: Asker): (Hint | TemplateUse)[] {
  const chosen = new Map<Reference, Source | ColumnGroup | undefined>();
  const all = claims.map((claim) => withPlainPercent(claim, input));
  return all.flatMap(({ about, hint, structured, type, field, value }): Hint | (Hint | TemplateUse)[] => {
    if (structured !== undefined) return structuredHints(structured, about, claims, input);
    if (!about) return hint ? [hint] : [];
    const related = all.filter((other) => other.about === about && !other.structured);
    if (!chosen.has(about)) chosen.set(about, sourceOf(about, related, input, asker));
    const source = chosen.get(about);
    if (!source || (type === 'date' && related.some((other) => other.type?.startsWith('date_')))) return [];
    if (type) return { kind: 'type', source, type };
    if (source.kind === 'columns') return [];
    return field ? { kind: 'name', source, field } : { kind: 'expect', source, value: value ?? '' };
  });
}

/** A percentage that is written without its sign is a plain number. */
function withPlainPercent(claim: Claim, input: Input): Claim {
  const values = claim.type === 'percent' && input.profileOf(claim.about?.choices[0])?.values;
  return values && !values.some((value) => value.endsWith('%')) ? { ...claim, type: 'float' } : claim;
}

/** Picks one reading of a reference: the only one that fits the claims about it, or else the one that the user chooses. */
function sourceOf({ choices }: Reference, claims: readonly Claim[], { sample, text }: Input, asker: Asker) {
  if (!sample || choices.length < 2) return choices[0];
  const all = choices.filter((source) => source.kind !== 'columns');
  const fitting = all.filter((source) => claims.every((claim) => fits(claim, source, sample)));
  const left = fitting.length > 0 ? fitting : all;
  if (left.length === 1) return left[0];

  const options = left.map((source) => {
    const profile = profileAt(source, sample);
    const description = profile ? examplesOf(profile).map(excerpt).join(', ') : '';
    return { id: String(source.at), label: describeSource(source), description };
  });
  const key = `phrase.ask.${left[0]?.kind ?? 'segment'}` as const;
  const answer = asker.ask(say(`${key}.header`), say(key, { said: excerpt(text) }), options);
  return left.find(({ at }) => String(at) === answer) ?? left[0];
}

/** Whether the values at `source` fit a claim. A name such as "flight date" implies a type. */
function fits({ value, type, field = '' }: Claim, source: Source, sample: Sample): boolean {
  const { profile, key } = locate(source, sample) ?? {};
  if (!profile) return false;
  if (value !== undefined) return profile.values.includes(value);
  const read = type && anyOrderReader(type, profile);
  if (read) return profile.values.some((one) => read(one) !== undefined);
  const [kind] = /(?<=^|_)(?:year|quarter|date)$/.exec(field) ?? [];
  return !kind || sourcesHolding(kind, sample).some((other) => locate(other, sample)?.key === key);
}

const COLUMN_OR_TEXT = /column\((\d+|"(?:[^"]|"")*")\)|"(?:[^"]|"")*"/g;

/** Writes each column in a formula by its name after all hints so far, and `compute _` with the first such name. */
function withFields(line: string, claims: readonly Claim[], input: Input): string {
  const keyOf = (source: Source) => input.profileOf(source) ?? formatSource(source);
  const said = claims.flatMap(({ field, about }) => (field ? [[field, about?.choices[0]] as const] : []));
  let first: string | undefined;
  const text = line.replace(COLUMN_OR_TEXT, (whole, written?: string) => {
    if (!written) return whole;
    const at = /^\d/.test(written) ? Number(written) : written.slice(1, -1).replaceAll('""', '"');
    const key = keyOf({ kind: 'column', at });
    const [renamed] = [...input.fields, ...said].findLast(([, one]) => one && keyOf(one as Source) === key) ?? [];
    const field = renamed ?? input.columns.find((column) => column === key)?.name ?? String(at);
    first ??= field;
    return isName(field) ? field : whole;
  });
  return text.replace(/^compute _/, () => `compute ${formatField(first ?? '')}`);
}

/** The hints in structured syntax, now that "it" and the names that the whole sentence gives are known. */
function structuredHints(text: string, about: Reference | undefined, claims: readonly Claim[], input: Input): Hint[] {
  const source = about?.choices[0];
  const lines = splitHints(source ? text.replaceAll(IT_TEXT, () => formatSource(source)) : text);
  const named = lines.map((line) => (/^(?:compute|\w+ rows) /.test(line) ? withFields(line, claims, input) : line));
  return (hintsIn(named.join('\n')) ?? []).map((hint) =>
    'expression' in hint && hint.expression.kind === 'bracketed'
      ? { ...hint, expression: hint.expression.operand }
      : hint,
  );
}
