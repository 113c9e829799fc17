import { type Question, resolveResponse, textRequest } from '../../../clarify/index.js';
import { askModel, buildPrompt, type Problem, type Wizard } from '../../../data-hints/index.js';
import { describeOrigin } from '../../../data-hints/origin.js';
import { isError } from '../../../data-hints/problem.js';
import { painter } from '../../../render/paint.js';
import { printable } from '../../../render/prose.js';
import { askOrRephrase } from '../../../workbench/hints/asking.js';
import { HintSession } from '../../../workbench/hints/session.js';
import { text as dialogText } from '../../hints/text.js';
import { Exit, print, printError, printJson, usesColour } from '../../io/console.js';
import { nameOf, readText } from '../../io/files.js';
import { SavedHints } from '../../io/saved-hints.js';
import { openCsv } from '../csv-file.js';
import type { Input } from '../input.js';
import { askUser, givenAnswers, givenValue, listQuestions } from '../questions.js';
import { reportingStoreErrors } from '../saved/errors.js';
import type { WizardOptions } from './command.js';
import { type Format, formatNamed } from './formats.js';
import { openAiModel } from './openai.js';
import { openPaths } from './path-input.js';
import { problemLine } from './problem-line.js';
import { streamRows } from './rows.js';
import { text } from './text.js';

interface Run {
  session: HintSession;
  memory: SavedHints;
  input: Input;
  /** What a line number is a line of. */
  name: string;
  label: unknown;
  format: Format;
  options: WizardOptions;
}

/** What cannot be applied here is what a model is for. */
const FOR_THE_MODEL = ['unrecognised_syntax', 'outside_lookup'];

/** Measuring the width of text takes tables that are slow to load, and `--rows` has no use for them. */
const previews = () => import('./preview.js');

export async function runWizard(wizard: Wizard, samples: readonly string[], options: WizardOptions): Promise<void> {
  const memory = new SavedHints(printError);
  await reportingStoreErrors(() => runAll(wizard, samples, options, memory)).finally(() => memory.close());
}

async function runAll(wizard: Wizard, samples: readonly string[], options: WizardOptions, memory: SavedHints) {
  const files = await Promise.all((options.hintFile ?? []).map((file) => readText(file, options.encoding)));
  const hints = [...files, ...(options.hint ?? [])];
  const isReviewed =
    isPreview(options) && !options.json && !options.approve && isAtScreen([...samples, ...(options.hintFile ?? [])]);
  // A suggestion may name a template.
  const inheritance = await memory.inheritance(hints, options.source, isPreview(options));
  const readsPaths = wizard === 'pathfinder' || wizard === 'semantic_path';
  // Each CSV file has its own layout and types, and so is a run of its own.
  const groups = readsPaths ? [samples] : samples.map((file) => [file]);
  const format = formatNamed(options.output);
  const awaitsHints = isReviewed || hints.length > 0 || options.source !== undefined;
  const statuses = [];
  for (const [first = '', ...others] of groups) {
    const input = await (readsPaths
      ? openPaths([first, ...others], options.encoding)
      : openCsv(first, { ...options, awaitsHints }));
    try {
      const name = others.length > 0 ? text('cli.paths') : nameOf(first);
      if (groups.length > 1 && isPreview(options) && !options.json)
        print(`${statuses.length > 0 ? '\n' : ''}${printable(name)}:`);
      const session = new HintSession(wizard, input.sample, hints, inheritance);
      const run = { session, memory, input, name, format, options, label: await settle(session, options) };
      const status = await (isReviewed ? review(run) : isPreview(options) ? preview(run) : deliver(run));
      const isUnsaved =
        options.approve && status === Exit.fine && !(await memory.record('approve', session.result, session));
      statuses.push(isUnsaved ? Exit.usage : status);
    } finally {
      await input.close();
    }
  }
  process.exitCode = Math.max(...statuses);
}

function isPreview({ rows, prompt, model }: WizardOptions): boolean {
  return !rows && !prompt && model === undefined;
}

/** Keys cannot be read from an input that held one of the `files`. */
function isAtScreen(files: readonly string[]): boolean {
  return process.stdin.isTTY && process.stdout.isTTY && process.env.TERM !== 'dumb' && !files.includes('-');
}

/** Answers questions from `--answer` and then from the user, and gives the label. An answer may raise a further question. */
async function settle(session: HintSession, options: WizardOptions): Promise<unknown> {
  const { signature } = session;
  const given = givenAnswers(options.answer);
  const asked: Question[] = [];
  const answerGiven = (question: Question) => {
    const texts = given.get(question.id) ?? [];
    given.delete(question.id);
    asked.push(question);
    return givenValue(asked, question.id, texts);
  };

  let mayAsk = true;
  while (session.questions.length > 0) {
    const { questions } = session;
    const next = questions.find(({ question }) => given.has(question.id)) ?? (mayAsk ? questions[0] : undefined);
    if (!next) break;
    const { question, about } = next;
    if (given.has(question.id)) session.answer({ [question.id]: answerGiven(question) });
    else mayAsk = await askOrRephrase(session, question, (shown) => askUser(shown, about));
  }

  let label: unknown;
  if (signature !== undefined && isPreview(options)) {
    const question = textRequest({ id: 'label', question: text('cli.label.question'), required: false });
    const response = mayAsk && !given.has(question.id) && (await askUser(question, signature));
    label = response ? resolveResponse(question, response) : answerGiven(question);
  }
  // What is left over answers nothing, unless an open question stands in its way.
  for (const [id, texts] of session.questions.length > 0 ? [] : given) givenValue(asked, id, texts);
  return label;
}

function statusOf(problems: readonly Problem[], questions: readonly Question[]): number {
  return problems.some(isError) ? Exit.inputHasErrors : questions.length > 0 ? Exit.needsAnswer : Exit.fine;
}

async function preview({ session, memory, name, label, options }: Run): Promise<number> {
  const { drawOffers, drawPreview } = await previews();
  const { result } = session;
  const { questions } = result;
  const applied = session.preview();
  const suggestions = await memory.offers(session);
  if (options.json) {
    printJson({
      ...result,
      ...applied,
      detected: session.detected(),
      signature: session.signature,
      label,
      suggestions,
    });
  } else {
    const sections = [
      drawPreview(session, { applied, name, label }, painter(usesColour())),
      drawOffers(suggestions),
      questions.length > 0 && listQuestions(questions),
    ];
    print(sections.filter(Boolean).join('\n\n'));
  }
  return statusOf(applied.problems, questions);
}

async function review({ session, memory, name, label }: Run): Promise<number> {
  const [{ Review }, { Output }, { ScreenPrompter }] = await Promise.all([
    import('../hint-dialog/review.js'),
    import('../../io/terminal/output.js'),
    import('../../io/terminal/prompter.js'),
  ]);
  const output = new Output(process.stdout, true);
  const person = new ScreenPrompter(output);
  const isApproved = await new Review(session, { person, output, memory, name, label })
    .run()
    .finally(() => person.leave());
  const { structured, problems, questions } = session.result;
  if (isApproved) {
    const isSaved = structured.length > 0 && (await memory.record('approve', session.result, session));
    output.say(dialogText(isSaved ? 'cli.approved.remembered' : 'cli.approved'));
    for (const hint of structured) print(`  ${printable(hint)}`);
  }
  if (questions.length > 0) print(listQuestions(questions));
  return statusOf(problems, questions);
}

/** Rows, a prompt or a reply go to standard output, and only if no hint is wrong or in question. */
async function deliver({ session, input, name, format, options }: Run): Promise<number> {
  const { wizard, laidOut: sample, result } = session;
  const { questions, origins } = result;
  // A model would follow the words of a hint that has given way.
  const readings = result.readings.filter(({ hints, overridden }) => hints.length > 0 || overridden.length === 0);
  const interpretation = { ...result, readings };
  const problems = [...sample.problems, ...interpretation.problems].map(
    (problem): Problem =>
      !options.rows && FOR_THE_MODEL.includes(problem.code) ? { ...problem, severity: 'warning' } : problem,
  );
  for (const { original, structured, confidence } of readings)
    if (confidence.band === 'MEDIUM' && structured.length > 0)
      console.error(printable(text('cli.read_as', { original, structured: structured.join('; ') })));
  for (const { hint, ...origin } of origins)
    if (origin.level !== 'file')
      console.error(printable(text('cli.inherited', { hint, origin: describeOrigin(origin) })));
  for (const problem of problems) console.error(problemLine(problem));
  if (questions.length > 0) console.error(listQuestions(questions));
  const status = statusOf(problems, questions);
  if (status !== Exit.fine) return status;

  if (options.rows)
    return (await streamRows(interpretation.hints, input, name, format)) ? Exit.fine : Exit.inputHasErrors;
  if (options.model === undefined) {
    const prompt = buildPrompt(interpretation, { sample, wizard });
    if (options.json) printJson({ prompt });
    else print(prompt);
    return Exit.fine;
  }

  const timeoutMs = options.timeout * 1000;
  const model = await openAiModel(options.model, timeoutMs);
  const consultation = await askModel(interpretation, { sample, wizard, model, timeoutMs });
  if (options.json) printJson(consultation);
  else if (consultation.reply)
    print(consultation.reply.trimEnd().replace(/[^\t\n]+/g, (run) => printable(run.replace(/\r$/, ''))));
  for (const problem of consultation.problems) console.error(problemLine(problem));
  return statusOf(consultation.problems, []);
}
