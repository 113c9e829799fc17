import * as Kind from '../generated/data-hints-kinds.js';
import type { Names, Syntax } from '../generated/data-hints-nodes.js';
import { strings } from '../generated/data-hints-strings.js';
import {
  type Candidate,
  defineBuiltInLanguage,
  excerpt,
  type Finding,
  type Gap,
  type ParsedStatement,
  say as sayAnything,
  tokensBefore,
  touches,
} from '../toolkit.js';
import { checkHints, type Verdict } from './checks/check.js';
import { describeHint } from './describe.js';
import { ARITIES, type FunctionName, formatSource, type Hint, quoted } from './hint.js';
import type { Issue } from './problem.js';
import { laidOut } from './sample/layout.js';
import { examplesOf, impliedSource, profileAt, type Sample } from './sample/sample.js';
import { HintTree, isName, mode, readHint, sourcesIn, splitHints } from './syntax.js';
import { allTemplates, appliesTo, type Templates, templateIssue, type Wizard } from './templates.js';
import { say, type TextOptions } from './text.js';
import type { Profile } from './values/profile.js';
import { readerOf, VALUE_TYPES } from './values/types.js';

export interface DataHintOptions extends TextOptions {
  sample?: Sample | undefined;
  /** With it, templates for other wizards are refused, and `labeling` takes English that it cannot read as context. */
  wizard?: Wizard | undefined;
  /** Laid over the built-in ones. */
  templates?: Templates | undefined;
}

type Statement = ParsedStatement<Names>;

interface World extends DataHintOptions {
  hints: readonly Hint[];
  /** One for each hint. They are worked out when first needed, which is only for the last world of a document. */
  verdicts(): Verdict[];
}

function worldOf({ sample, wizard, templates, strings }: DataHintOptions, hints: readonly Hint[] = []): World {
  let verdicts: Verdict[] | undefined;
  return { sample, wizard, templates, strings, hints, verdicts: () => (verdicts ??= checkHints(hints, sample)) };
}

/** Structured hints, with help at the cursor. For English, use `interpret`. */
export const dataHints = defineBuiltInLanguage<DataHintOptions, World, Names>({
  modes: { structured: mode },
  strings,
  highlights: { [Kind.string]: 'string', [Kind.number]: 'number', [Kind.wholeNumber]: 'number' },
  world: (options) => worldOf(options),
  effect: (statement) =>
    statement.sound ? (world) => worldOf(world, [...world.hints, ...hintsOf(statement, world)]) : undefined,
  check,
  candidates,
  onlyCandidates: true,
  rankKeywords(gap) {
    const profile = subjectOf(gap.statement, gap.world);
    return ({ phrase, hintModes }) => {
      const type = VALUE_TYPES.find((one) => one === phrase);
      if (hintModes.includes('operand') && Object.hasOwn(ARITIES, phrase))
        return { rank: -1, detail: say(`detail.function.${phrase as FunctionName}`) };
      if (!type) return isFor(phrase, gap.world.sample) ? { rank: 0 } : undefined;
      const read = profile && hintModes.includes('type') && readerOf(type, profile);
      const fits = read && profile.values.every((value) => read(value) !== undefined);
      return { rank: Number(fits ?? 0) + Number(type === profile?.type), detail: say(`detail.type.${type}`) };
    };
  },
  symbolAt(statement, at, world) {
    const found = sourcesIn(statement.tree).find((one) => touches(one, at));
    const profile = found && profileAt(found.source, sampleIn(world));
    if (!profile) return undefined;
    const { from, to, source } = found;
    return { from, to, kind: source.kind, name: formatSource(source), detail: detailOf(profile) };
  },
  here(statement, _, world) {
    const [hint, other] = statement.sound ? hintsOf(statement, world) : [];
    return hint && !other ? describeHint(hint) : undefined;
  },
});

/** The hints of a statement. Of a template's hints, those in English are left out. */
function hintsOf({ tree }: Statement, { templates }: World): Hint[] {
  return new HintTree(tree).hints.flatMap((hint) => {
    if (hint.kind !== 'template') return [hint];
    const body = allTemplates(templates).get(hint.name)?.hint ?? '';
    return splitHints(body).flatMap((one) => readHint(one)?.hints.filter((inner) => inner.kind !== 'template') ?? []);
  });
}

function* check(statement: Statement, world: World, finalWorld: () => World): Generator<Finding> {
  const { tree, text } = statement;
  const template = tree.anyHint?.rule === Kind.Template && tree.anyHint.templateName;
  const unusable = template && templateIssue(template.text, world.templates, world.wizard);
  const [start, verdicts] = [world.hints.length, finalWorld().verdicts()];
  const own = verdicts.slice(start, start + hintsOf(statement, world).length);
  const issues: Issue[] = unusable ? [unusable] : own.flatMap((verdict) => verdict.issues);

  for (const { respelling, ...finding } of issues) {
    const from = respelling ? text.lastIndexOf(respelling.written, tree.to) : -1;
    if (!respelling || from < 0) {
      yield { ...finding, from: tree.from, to: tree.to };
      continue;
    }
    const { written, meant, isSyntax } = respelling;
    const range = { from, to: from + written.length };
    const standsAsItIs = isSyntax || /["'“‘]/.test(text.charAt(from - 1)) || isName(meant);
    const edits = [{ ...range, insert: standsAsItIs ? meant : formatSource({ kind: 'column', at: meant }) }];
    yield { ...finding, ...range, fixes: [{ title: sayAnything('fix.replace', { text: meant }), edits }] };
  }
}

function* candidates({ hintModes, world, statement, quote, at }: Gap<World, Names>): Generator<Candidate> {
  const { templates, wizard, hints } = world;
  const sample = sampleIn(world);
  const wants = (hintMode: Names['hintMode']) => hintModes.includes(hintMode);
  const wantsName = wants('operand') && !quote;
  const value = (text: string, rank: number) => ({ label: text, insert: quoted(text), kind: 'value', rank });
  const columns = sample?.kind === 'table' ? sample.columns : [];
  const { segments = [], parts } = sample?.kind === 'paths' ? sample : {};

  const wantsTemplate = !quote && (wants('template') || wants('hint'));
  for (const [name, template] of wantsTemplate ? allTemplates(templates, world.strings) : []) {
    const label = wants('template') ? name : `@${name}`;
    const detail = sayAnything('phrase.plain', { text: template.description });
    if (appliesTo(template, wizard)) yield { label, kind: 'template', detail, rank: -1 };
  }
  for (const segment of segments) {
    const { position, prefix, pattern } = segment;
    const about = { kind: 'segment', detail: detailOf(segment), rank: pattern === 'fixed' ? 1 : 2 };
    if (wants('segment') && prefix) yield { ...about, label: `${prefix}*`, insert: quoted(`${prefix}*`) };
    if (!quote && (wants('segment') || wants('from_end')))
      yield { ...about, label: String(wants('segment') ? position : -position) };
  }
  for (const column of columns) {
    const about = { label: column.name, kind: 'column', detail: detailOf(column), rank: 1 };
    if (wants('column')) yield { ...about, insert: quoted(column.name) };
    else if (wantsName)
      yield { ...about, insert: isName(column.name) ? column.name : `column(${quoted(column.name)})` };
    if (wants('missing_text')) yield* column.missing.map((text) => value(text, 1));
  }
  for (const hint of wantsName ? hints : [])
    if ('field' in hint && isName(hint.field)) yield { label: hint.field, kind: 'field', rank: 2 };
  for (const name of parts?.keys() ?? []) {
    if (wants('segment')) yield { label: `{${name}}`, insert: quoted(`{${name}}`), kind: 'segment', rank: 2 };
    else if (wantsName && isName(name)) yield { label: name, kind: 'field', rank: 2 };
  }
  if (wants('decimal_mark')) yield* ['.', ','].map((text) => value(text, 3));
  if (wants('delimiter')) yield* [',', ';', '\\t', '|', ' '].map((text) => value(text, 3));
  if (wants('operand')) yield* comparedValues(statement, at, sample).map((text) => value(text, 3));
  const [only, other] = (wants('segment_meaning') && subjectOf(statement, world)?.values) || [];
  if (only !== undefined && other === undefined) yield value(only, 1);
}

function sampleIn({ sample, hints }: World): Sample | undefined {
  return sample && laidOut(sample, hints);
}

const MOST_VALUES_OFFERED = 20;

/** After `state =`, the texts that the column holds, if they are few. */
function comparedValues(statement: Statement, at: number, sample: Sample | undefined): readonly string[] {
  const [sign, subject] = tokensBefore<Syntax.$Any>(statement.tree, at);
  if (!sample || !subject || (sign?.rule !== '=' && sign?.rule !== '!=')) return [];
  const source =
    sourcesIn(statement.tree).find(({ to }) => to === subject.to)?.source ?? impliedSource(subject.text, sample);
  const profile = profileAt(source, sample);
  return profile?.type === 'string' && profile.values.length <= MOST_VALUES_OFFERED ? profile.values : [];
}

/** Whether a keyword suits the sample: paths have no columns, and tables no segments. */
function isFor(keyword: string, sample: Sample | undefined): boolean {
  const foreign =
    sample?.kind === 'paths' ? /^(?:column|header|delimiter|decimal|years)/ : /^(?:segment|path|partitions)/;
  return !sample || !foreign.test(keyword);
}

/** The segment or column that a hint starts with. */
function subjectOf(statement: Statement, world: World): Profile | undefined {
  return profileAt(sourcesIn(statement.tree)[0]?.source, sampleIn(world));
}

function detailOf(profile: Profile) {
  return say('detail.values', { type: profile.type, values: examplesOf(profile).map(excerpt) });
}
