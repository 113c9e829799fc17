import type { Question } from '../../clarify/index.js';
import { excerpt, type Range, type Wording } from '../../toolkit.js';
import { Asker, type AskOptions } from '../asker.js';
import { type Confidence, confidenceOf } from '../confidence.js';
import type { Reference } from '../english/claim.js';
import { Input } from '../english/phrase.js';
import { isCall, isReaderOption, type ParsedHint, readEnglish } from '../english/read.js';
import type { Hint, Source } from '../hint.js';
import { type DataHintOptions, dataHints } from '../language.js';
import { gathered } from '../lists.js';
import { error, type Issue, type Problem, problemsOf } from '../problem.js';
import { type Entity, formatHint, hintRanges, looksStructured, readHint, splitHints } from '../syntax.js';
import { allTemplates, templateIssue } from '../templates.js';
import { say } from '../text.js';
import { completed } from './data-questions.js';

export interface InterpretOptions extends DataHintOptions, AskOptions {}

/** One hint as it was typed, read on its own. Its range is in the whole text, and those of its entities in its own. */
export interface Draft extends Range {
  text: string;
  /** What it says, as far as that is known. None of it holds while there are questions. */
  hints: Hint[];
  confidence: Confidence;
  entities: Entity[];
  keywords: string[];
  unread: string[];
  isSpeculative: boolean;
  problems: Problem[];
  questions: Question[];
}

/** A text whose hints have each been read, but not yet checked against each other. */
export interface Drafts<Own = Draft> {
  original: string;
  drafts: Own[];
  /** What is wrong with the text as a whole. */
  errors: Wording[];
}

export const decidedHints = (draft: Draft) => (draft.questions.length > 0 ? [] : draft.hints);

const MOST_HINTS = 1000;
const LONGEST_HINT = 4000;
const MOST_EXPANSIONS = 100;

/** Reads hints in order, so that each can speak of the fields that earlier ones made. */
export class HintReader {
  /** For each hint that came from a template, the innermost template that it was written in. */
  readonly templateOf = new Map<Hint, string>();
  private readonly fields = new Map<string, Source | undefined>();
  /** What "it" means in the next hint: the subject of the last one, if it had just one. */
  private subjects: Reference[] = [];
  private expansions = 0;

  constructor(private readonly options: InterpretOptions) {}

  /** Reads each hint of a text on its own. `idOf` gives the id that its questions start with. */
  readAll(given: string | readonly string[], idOf = (index: number) => `hint${index + 1}`): Drafts {
    const parts = [given].flat();
    const original = parts.join('\n');
    const errors = parts.some((part) => hintRanges(part).next().done) ? [say('message.data.empty')] : [];
    const ranges = [];
    for (const range of hintRanges(original)) {
      if (ranges.push(range) <= MOST_HINTS) continue;
      return { original, drafts: [], errors: [...errors, say('message.data.too_long.many', { limit: MOST_HINTS })] };
    }
    const drafts = ranges.map(({ from, to }, index) => moved(this.read(original.slice(from, to), idOf(index)), from));
    return { original, drafts, errors };
  }

  /** `id` names its questions. `within` holds the templates that are being expanded. */
  private read(text: string, id: string, within: readonly string[] = []): Draft {
    const { sample, strings } = this.options;
    const asker = new Asker(id, this.options);
    const parsed = this.parse(text, asker);
    const { said = [], evidence = {}, entities = [], unread = [], isDoubtful = false, isSpeculative = false } = parsed;
    const issues = [...(parsed.issues ?? [])];
    const inner = said.flatMap((hint, index) =>
      hint.kind === 'template' ? this.expand(hint.name, `${id}.t${index + 1}`, within, issues) : [],
    );
    const proposed = gathered(said, (hint) => (hint.kind === 'template' ? [] : completed(hint, sample, asker))).concat(
      inner.flatMap(({ hints }) => hints),
    );
    const keywords = gathered([parsed, ...inner], (part) => part.keywords ?? []);
    if (keywords.length === 0 && proposed.some(({ kind }) => kind === 'compute')) keywords.push('compute');

    // The user is asked to confirm the whole reading only once the questions about its parts are answered.
    const hasChoices = asker.questions.length > 0 || inner.some(({ questions }) => questions.length > 0);
    const needsConsent = proposed.length > 0 && (isDoubtful || unread.length > 0);
    const consent = !needsConsent || (hasChoices ? undefined : confirm(text, proposed, unread, asker));
    const hints = consent === false ? [] : proposed;
    for (const hint of hints)
      if ('field' in hint) this.fields.set(hint.field, hint.kind === 'name' ? hint.source : undefined);
    const sources =
      asker.questions.length > 0 ? [] : gathered(hints, (hint) => ('source' in hint ? [hint.source] : []));
    const [source] = sources;
    const isOneSubject = source && sources.every(({ at }) => at === source.at);
    this.subjects = isOneSubject ? [{ choices: [source], isExact: true, isInSample: sample !== undefined }] : [];

    const isAmbiguous = hasChoices || (isDoubtful && !consent);
    const facts = {
      understood: hints.length > 0,
      exact_reference: evidence.exact_reference || asker.wasAnswered,
      single_reading: !isAmbiguous,
      type_keyword: hints.some(({ kind }) => kind === 'type'),
      domain_keyword: evidence.domain_keyword,
      structured_syntax: evidence.structured_syntax,
      several_readings: isAmbiguous,
      words_left_over: !consent && unread.length > 0,
    };
    return {
      text,
      from: 0,
      to: text.length,
      hints,
      confidence: confidenceOf(facts, strings),
      entities,
      keywords,
      isSpeculative,
      unread: consent === false ? [text] : unread.concat(inner.flatMap((part) => part.unread)),
      problems: problemsOf(issues, strings).concat(inner.flatMap((part) => part.problems)),
      questions: asker.questions.concat(inner.flatMap((part) => part.questions)),
    };
  }

  /** A copy that can read on without changing this reader. */
  fork(): HintReader {
    const copy = new HintReader(this.options);
    for (const [field, source] of this.fields) copy.fields.set(field, source);
    copy.subjects = this.subjects;
    return copy;
  }

  private parse(text: string, asker: Asker): ParsedHint {
    if (text.length > LONGEST_HINT) return refusal(say('message.data.too_long', { limit: LONGEST_HINT }), []);
    // A hint that is copied from a message may bring its quotes or its full stop along.
    const [, inner] = /^["`]([^"`]+ [^"`]+)["`]\.?$/.exec(text) ?? [];
    if (inner) {
      const { entities = [], ...rest } = this.parse(inner, asker);
      return { ...rest, entities: entities.map((one) => moved(one, 1)) };
    }
    const structured = !isReaderOption(text) && readHint(text.replace(/\.$/, ''));
    if (structured) {
      const { hints: said, entities } = structured;
      const hasField = said.some((hint) => 'field' in hint);
      return { said, entities, evidence: { structured_syntax: true, exact_reference: true, domain_keyword: hasField } };
    }
    const input = new Input(text, this.options.sample, this.fields);
    // SQL such as `cast(id as text)` looks like structured syntax, but is read as English.
    if (!looksStructured(text) || isCall(text)) return readEnglish(input, this.subjects, asker, this.options.wizard);
    const reason = dataHints.open(text, { strings: this.options.strings }).diagnostics()[0]?.message ?? '';
    return refusal(say('message.data.unrecognised_syntax.structured', { said: excerpt(text), reason }), [text]);
  }

  private expand(name: string, id: string, within: readonly string[], issues: Issue[]): Draft[] {
    const { templates, wizard } = this.options;
    const isEndless = within.includes(name) || ++this.expansions > MOST_EXPANSIONS;
    const issue = isEndless
      ? error(say('message.data.unknown_template.endless', { name }))
      : templateIssue(name, templates, wizard);
    if (issue) issues.push(issue);
    const text = issue ? '' : (allTemplates(templates).get(name)?.hint ?? '');
    const drafts = splitHints(text).map((one, index) => this.read(one, `${id}.${index + 1}`, [...within, name]));
    for (const hint of drafts.flatMap(({ hints }) => hints))
      if (!this.templateOf.has(hint)) this.templateOf.set(hint, name);
    return drafts;
  }
}

export function moved<Own extends Range>(range: Own, by: number): Own {
  return { ...range, from: range.from + by, to: range.to + by };
}

function refusal(message: Wording, unread: string[]): ParsedHint {
  return { unread, issues: [error(message)] };
}

/** Whether the user accepts a reading that is in doubt. It is `undefined` until they answer. */
function confirm(text: string, hints: readonly Hint[], unread: readonly string[], asker: Asker): boolean | undefined {
  const about = { said: excerpt(text), unread: unread.map(excerpt) };
  const question = say(unread.length > 0 ? 'phrase.ask.partial' : 'phrase.ask.doubt', about);
  const answer = asker.ask(say('phrase.ask.confirm.header'), question, [
    { id: 'yes', label: say('phrase.ask.yes'), description: hints.map(formatHint).join('; ') },
    { id: 'no', label: say('phrase.ask.no'), description: say('phrase.ask.no.description') },
  ]);
  return answer && answer === 'yes';
}
