import { type Question, resolveResponse, textRequest } from '../../../clarify/index.js';
import { askModel, buildPrompt, describeOrigin, type Problem, type Wizard } from '../../../data-hints/index.js';
import { askOrRephrase, HintSession, isError } from '../../../workbench/hints/index.js';
import { painter, printable } from '../../../workbench/index.js';
import { givenAnswers, givenValue, listQuestions } from '../../../workbench/questions/index.js';
import { Exit, print, printError, printJson, usesColour } from '../../io/console.js';
import { SavedHints } from '../../io/saved-hints.js';
import { askUser } from '../ask-user.js';
import { type CsvFileOptions, openCsv } from '../csv-file.js';
import type { Input } from '../input.js';
import { nameOf, readText, strings, text } from '../text.js';
import { openAiModel } from './openai.js';
import { openPaths } from './path-input.js';
import { problemLine } from './problem-line.js';
import { type Format, formatNamed, streamRows } from './rows.js';

interface WizardOptions extends CsvFileOptions {
  hint?: string[];
  hintFile?: string[];
  source?: string;
  approve?: boolean;
  answer?: string[];
  rows?: boolean;
  output?: 'jsonl' | 'csv';
  prompt?: boolean;
  model?: string;
  timeout: number;
  json?: boolean;
}

interface Run {
  session: HintSession;
  store: SavedHints;
  input: Input;
  /** The name of the input, for messages that give a line number. */
  name: string;
  label: unknown;
  format: Format;
  options: WizardOptions;
}

/** With `--prompt` or `--model` these problems are only warnings, since the model may understand such a hint. */
const FOR_THE_MODEL = ['unrecognised_syntax', 'outside_lookup'];

export async function runWizard(wizard: Wizard, samples: readonly string[], options: WizardOptions): Promise<void> {
  const store = new SavedHints(printError);
  await runAll(wizard, samples, options, store).finally(() => store.close());
}

async function runAll(wizard: Wizard, samples: readonly string[], options: WizardOptions, store: SavedHints) {
  const files = await Promise.all((options.hintFile ?? []).map((file) => readText(file, options.encoding)));
  const hints = [...files, ...(options.hint ?? [])];
  const isReviewed =
    isPreview(options) && !options.json && !options.approve && isAtScreen([...samples, ...(options.hintFile ?? [])]);
  // A suggestion may name a template.
  const inheritance = await store.inheritance(hints, options.source, isPreview(options));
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
      const name = others.length > 0 ? text('cli.wizard.paths') : nameOf(first);
      if (groups.length > 1 && isPreview(options) && !options.json)
        print(`${statuses.length > 0 ? '\n' : ''}${printable(name)}:`);
      const session = new HintSession(wizard, input.sample, hints, inheritance);
      const run = { session, store, input, name, format, options, label: await answerQuestions(session, options) };
      const status = await (isReviewed ? review(run) : isPreview(options) ? preview(run) : writeOutput(run));
      const isUnsaved =
        options.approve && status === Exit.fine && !(await store.record('approve', session.result, session));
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

/** Whether the dialog can be shown. It cannot read keys if standard input was one of the `files`. */
function isAtScreen(files: readonly string[]): boolean {
  return process.stdin.isTTY && process.stdout.isTTY && process.env.TERM !== 'dumb' && !files.includes('-');
}

/** Answers questions from `--answer` and then from the user, and gives the label. An answer may raise a further question. */
async function answerQuestions(session: HintSession, options: WizardOptions): Promise<unknown> {
  const { signature } = session;
  const given = givenAnswers(options.answer, strings);
  const asked: Question[] = [];
  const answerGiven = (question: Question) => {
    const texts = given.get(question.id) ?? [];
    given.delete(question.id);
    asked.push(question);
    return givenValue(asked, question.id, texts, strings);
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
    const question = textRequest({ id: 'label', question: text('cli.wizard.label.question'), required: false });
    const response = mayAsk && !given.has(question.id) && (await askUser(question, signature));
    label = response ? resolveResponse(question, response, strings) : answerGiven(question);
  }
  // An answer that is left over is an error, unless an open question may yet raise the one that it is for.
  for (const [id, texts] of session.questions.length > 0 ? [] : given) givenValue(asked, id, texts, strings);
  return label;
}

function statusOf(problems: readonly Problem[], questions: readonly Question[]): number {
  return problems.some(isError) ? Exit.inputHasErrors : questions.length > 0 ? Exit.needsAnswer : Exit.fine;
}

async function preview({ session, store, name, label, options }: Run): Promise<number> {
  // This loads the tables of character widths, which `--rows` has no use for.
  const { drawOffers, drawPreview } = await import('./preview.js');
  const { result, signature } = session;
  const { questions } = result;
  const applied = session.preview();
  const suggestions = await store.suggestions(session);
  if (options.json) {
    printJson({ ...result, ...applied, detected: session.detected(), signature, label, suggestions });
  } else {
    const sections = [
      drawPreview(session, { applied, name, label }, painter(usesColour())),
      drawOffers(suggestions),
      questions.length > 0 && listQuestions(questions, strings),
    ];
    print(sections.filter(Boolean).join('\n\n'));
  }
  return statusOf(applied.problems, questions);
}

async function review({ session, store, name, label }: Run): Promise<number> {
  const [{ Review }, { Output }, { ScreenPrompter }] = await Promise.all([
    import('../hint-dialog/review.js'),
    import('../../io/terminal/output.js'),
    import('../../io/terminal/prompter.js'),
  ]);
  const output = new Output(process.stdout, true, strings);
  const person = new ScreenPrompter(output);
  const isApproved = await new Review(session, { person, store, name, label }).run().finally(() => person.leave());
  const { structured, problems, questions } = session.result;
  if (isApproved) {
    const isSaved = structured.length > 0 && (await store.record('approve', session.result, session));
    output.say(text(isSaved ? 'cli.dialog.approved.remembered' : 'cli.dialog.approved'));
    for (const hint of structured) print(`  ${printable(hint)}`);
  }
  if (questions.length > 0) print(listQuestions(questions, strings));
  return statusOf(problems, questions);
}

/** Rows, a prompt or a reply go to standard output, and only if no hint is wrong or in question. */
async function writeOutput({ session, input, name, format, options }: Run): Promise<number> {
  const { wizard, laidOut: sample, result } = session;
  const { questions, origins } = result;
  // An overridden hint is left out, or a model would follow its words.
  const readings = result.readings.filter(({ hints, overridden }) => hints.length > 0 || overridden.length === 0);
  const interpretation = { ...result, readings };
  const problems = [...sample.problems, ...interpretation.problems].map(
    (problem): Problem =>
      !options.rows && FOR_THE_MODEL.includes(problem.code) ? { ...problem, severity: 'warning' } : problem,
  );
  for (const { original, structured, confidence } of readings)
    if (confidence.band === 'MEDIUM' && structured.length > 0)
      console.error(printable(text('cli.wizard.read_as', { original, structured: structured.join('; ') })));
  for (const { hint, ...origin } of origins)
    if (origin.level !== 'file')
      console.error(printable(text('cli.wizard.inherited', { hint, origin: describeOrigin(origin, strings) })));
  for (const problem of problems) console.error(problemLine(problem));
  if (questions.length > 0) console.error(listQuestions(questions, strings));
  const status = statusOf(problems, questions);
  if (status !== Exit.fine) return status;

  if (options.rows)
    return (await streamRows(interpretation.hints, input, name, format)) ? Exit.fine : Exit.inputHasErrors;
  if (options.model === undefined) {
    const prompt = buildPrompt(interpretation, { sample, wizard, strings });
    if (options.json) printJson({ prompt });
    else print(prompt);
    return Exit.fine;
  }

  const timeoutMs = options.timeout * 1000;
  const model = await openAiModel(options.model);
  const consultation = await askModel(interpretation, { sample, wizard, model, timeoutMs, strings });
  if (options.json) printJson(consultation);
  else if (consultation.reply)
    print(consultation.reply.trimEnd().replace(/[^\t\n]+/g, (run) => printable(run.replace(/\r$/, ''))));
  for (const problem of consultation.problems) console.error(problemLine(problem));
  return statusOf(consultation.problems, []);
}
