import type { Question } from '../clarify/index.js';
import { excerpt, type Wording } from '../toolkit.js';
import { type Confidence, confidenceOf, type Evidence } from './confidence.js';
import type { Reference } from './english/claim.js';
import { isReaderOption } from './english/constants.js';
import { Scene } from './english/phrase.js';
import { isCall, readEnglish } from './english/read.js';
import type { Hint, Source, TemplateUse } from './hint.js';
import { type DataHintOptions, dataHints } from './language.js';
import { error, type Issue, type Problem, problemsOf } from './problem.js';
import { Settler } from './settle.js';
import { type Entity, HintTree, hintRanges, looksStructured, parseHint } from './syntax.js';
import { allTemplates, templateIssue } from './templates.js';
import { say } from './text.js';

export interface InterpretOptions extends DataHintOptions {
  /** The chosen option for each question of an earlier call, by the question's id. */
  answers?: Readonly<Record<string, unknown>> | undefined;
}

/** One hint as it was typed, read on its own. Offsets are in its own text. */
export interface Draft {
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

/** What the words of a hint say, before its templates are expanded. */
export interface Surface extends Partial<Omit<Draft, 'hints' | 'confidence' | 'problems' | 'questions'>> {
  issues?: Issue[];
  said?: (Hint | TemplateUse)[];
  evidence?: Evidence;
  isDoubtful?: boolean;
}

const LONGEST_HINT = 4000;
const MOST_EXPANSIONS = 100;

/** Reads hints in order, so that each can speak of the fields that earlier ones made. */
export class HintReader {
  private readonly fields = new Map<string, Source | undefined>();
  /** What the last hint was about, if that is settled. */
  private subjects: Reference[] = [];
  private expansions = 0;

  constructor(private readonly options: InterpretOptions) {}

  /** `id` names its questions. `within` holds the templates that are being expanded. */
  read(text: string, id: string, within: readonly string[] = []): Draft {
    const { sample, answers = {}, strings } = this.options;
    const settler = new Settler(id, text, sample, answers, strings);
    const surface = this.surfaceOf(text, settler);
    const { said = [], evidence = {}, entities = [], unread = [], isDoubtful = false, isSpeculative = false } = surface;
    const issues = [...(surface.issues ?? [])];
    const inner = said.flatMap((hint, index) =>
      hint.kind === 'template' ? this.expand(hint.name, `${id}.t${index + 1}`, within, issues) : [],
    );
    const proposed = said
      .flatMap((hint) => (hint.kind === 'template' ? [] : settler.completed(hint)))
      .concat(inner.flatMap(({ hints }) => hints));
    const keywords = [surface, ...inner].flatMap((part) => part.keywords ?? []);
    if (keywords.length === 0 && proposed.some(({ kind }) => kind === 'compute')) keywords.push('compute');

    // A reading is put to the user as a whole only when its parts are settled.
    const hasChoices = settler.questions.length > 0 || inner.some(({ questions }) => questions.length > 0);
    const needsConsent = proposed.length > 0 && (isDoubtful || unread.length > 0);
    const consent = !needsConsent || (hasChoices ? undefined : settler.confirm(proposed, unread));
    const hints = consent === false ? [] : proposed;
    for (const hint of hints)
      if ('field' in hint) this.fields.set(hint.field, hint.kind === 'name' ? hint.source : undefined);
    const sources = settler.questions.length > 0 ? [] : hints.flatMap((hint) => ('source' in hint ? hint.source : []));
    const [source] = sources;
    const isOneSubject = source && sources.every(({ at }) => at === source.at);
    this.subjects = isOneSubject ? [{ choices: [source], isExact: true, isInSample: sample !== undefined }] : [];

    const hasRivals = hasChoices || (isDoubtful && !consent);
    const confidence = confidenceOf(
      {
        understood: hints.length > 0,
        exact_reference: evidence.exact_reference || settler.wasAnswered,
        single_reading: !hasRivals,
        type_keyword: hints.some(({ kind }) => kind === 'type'),
        domain_keyword: evidence.domain_keyword,
        structured_syntax: evidence.structured_syntax,
        several_readings: hasRivals,
        words_left_over: !consent && unread.length > 0,
      },
      strings,
    );
    return {
      hints,
      confidence,
      entities,
      keywords,
      isSpeculative,
      unread: consent === false ? [text] : unread.concat(inner.flatMap((part) => part.unread)),
      problems: problemsOf(issues, strings).concat(inner.flatMap((part) => part.problems)),
      questions: settler.questions.concat(inner.flatMap((part) => part.questions)),
    };
  }

  /** A reader that knows what this one has read, and whose reading leaves it as it is. */
  fork(): HintReader {
    const copy = new HintReader(this.options);
    for (const [field, source] of this.fields) copy.fields.set(field, source);
    copy.subjects = this.subjects;
    return copy;
  }

  private surfaceOf(text: string, settler: Settler): Surface {
    if (text.length > LONGEST_HINT) return refusal(say('message.data.too_long', { limit: LONGEST_HINT }), []);
    // A hint that is copied from a message may bring its quotes or its full stop along.
    const [, inner] = /^["`]([^"`]+ [^"`]+)["`]\.?$/.exec(text) ?? [];
    if (inner) {
      const { entities = [], ...rest } = this.surfaceOf(inner, settler);
      return { ...rest, entities: entities.map((one) => ({ ...one, from: one.from + 1, to: one.to + 1 })) };
    }
    const tree = !isReaderOption(text) && parseHint(text.replace(/\.$/, ''));
    if (tree) {
      const { hints, entities } = new HintTree(tree, text);
      const evidence = {
        structured_syntax: true,
        exact_reference: true,
        domain_keyword: hints.some((hint) => 'field' in hint),
      };
      return { said: hints, entities, evidence };
    }
    const scene = new Scene(text, this.options.sample, this.fields);
    // `cast(id as text)` starts as `segment(2)` does.
    if (!looksStructured(text) || isCall(text)) return readEnglish(scene, this.subjects, settler, this.options.wizard);
    const reason = dataHints.open(text, { strings: this.options.strings }).diagnostics()[0]?.message ?? '';
    return refusal(say('message.data.unrecognised_syntax.structured', { said: excerpt(text), reason }), [text]);
  }

  private expand(name: string, id: string, within: readonly string[], issues: Issue[]): Draft[] {
    const { templates, wizard } = this.options;
    const isEndless = within.includes(name) || ++this.expansions > MOST_EXPANSIONS;
    const issue = isEndless
      ? { message: say('message.data.unknown_template.endless', { name }) }
      : templateIssue(name, templates, wizard);
    if (issue) issues.push(issue);
    const text = issue ? '' : (allTemplates(templates).get(name)?.hint ?? '');
    return [...hintRanges(text)].map(({ from, to }, index) =>
      this.read(text.slice(from, to), `${id}.${index + 1}`, [...within, name]),
    );
  }
}

function refusal(message: Wording, unread: string[]): Surface {
  return { unread, issues: [error(message)] };
}
