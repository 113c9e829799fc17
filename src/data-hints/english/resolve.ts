import { excerpt } from '../../toolkit.js';
import type { Asker } from '../asker.js';
import { describeSource } from '../describe.js';
import { type ColumnGroup, formatSource, type Hint, type Source, type TemplateUse } from '../hint.js';
import { examplesOf, locate, profileAt, type Sample, sourcesHolding } from '../sample/sample.js';
import { formatField, isName, splitHints } from '../syntax.js';
import { say } from '../text.js';
import { anyOrderReader } from '../values/types.js';
import type { Claim, Reference } from './claim.js';
import type { Input } from './phrase.js';
import { hintsIn, IT_TEXT } from './structured.js';

// Turns the claims of a whole sentence into hints.

/** Where a reference has several readings and the question about it is still open, the first stands in. */
export function hintsOf(claims: readonly Claim[], input: Input, asker: Asker): (Hint | TemplateUse)[] {
  const chosen = new Map<Reference, Source | ColumnGroup | undefined>();
  const all = withHints(claims, input);
  return all.flatMap((claim): Hint | TemplateUse | [] => {
    if ('hint' in claim) return claim.hint;
    if ('structured' in claim) return [];
    const { about } = claim;
    const related = all.filter((other) => 'about' in other && other.about === about);
    if (!chosen.has(about)) chosen.set(about, sourceOf(about, related, input, asker));
    const source = chosen.get(about);
    if (!source) return [];
    if ('type' in claim) {
      const isVague = claim.type === 'date' && related.some((one) => 'type' in one && one.type.startsWith('date_'));
      return isVague ? [] : { kind: 'type', source, type: claim.type };
    }
    if (source.kind === 'columns') return [];
    if ('field' in claim) return { kind: 'name', source, field: claim.field };
    return { kind: 'expect', source, value: claim.value };
  });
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
function fits(claim: Claim, source: Source, sample: Sample): boolean {
  const place = locate(source, sample);
  if (!place || 'hint' in claim || 'structured' in claim) return false;
  const { profile, key } = place;
  if ('value' in claim) return profile.values.includes(claim.value);
  if ('type' in claim) {
    const read = anyOrderReader(claim.type, profile);
    return profile.values.some((value) => read(value) !== undefined);
  }
  const [kind] = /(?<=^|_)(?:year|quarter|date)$/.exec(claim.field) ?? [];
  return !kind || sourcesHolding(kind, sample).some((other) => locate(other, sample)?.key === key);
}

const COLUMN_OR_TEXT = /column\((\d+|"(?:[^"]|"")*")\)|"(?:[^"]|"")*"/g;

/** Writes each column in a formula by its name after all hints so far, and `compute _` with the first such name. */
function withFields(line: string, claims: readonly Claim[], input: Input): string {
  const keyOf = (source: Source) => input.profileOf(source) ?? formatSource(source);
  const said = claims.flatMap((claim) => ('field' in claim ? [[claim.field, claim.about.choices[0]] as const] : []));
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

function unbracketed(hint: Hint): Hint {
  if (!('expression' in hint) || hint.expression.kind !== 'bracketed') return hint;
  return { ...hint, expression: hint.expression.operand };
}

/** The claims of a whole sentence, once each "it" is known, with hints in place of structured syntax. */
function withHints(claims: readonly Claim[], input: Input): Claim[] {
  return claims.flatMap((claim): Claim[] => {
    const [source] = 'about' in claim ? claim.about.choices : [];
    // A percentage that is written without its sign is a plain number.
    const values = 'type' in claim && claim.type === 'percent' && input.profileOf(source)?.values;
    if (values && !values.some((value) => value.endsWith('%'))) return [{ ...claim, type: 'float' }];
    if (!('structured' in claim)) return [claim];
    const lines = splitHints(
      source ? claim.structured.replaceAll(IT_TEXT, () => formatSource(source)) : claim.structured,
    );
    const named = lines.map((line) => (/^(?:compute|\w+ rows) /.test(line) ? withFields(line, claims, input) : line));
    return (hintsIn(named.join('\n')) ?? []).map((hint) => ({ hint: unbracketed(hint) }));
  });
}
