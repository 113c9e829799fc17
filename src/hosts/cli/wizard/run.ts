import { type Question, resolveResponse, textRequest } from '../../../clarify/index.js';
import {
  applyHints,
  askModel,
  buildPrompt,
  type Interpretation,
  interpret,
  type Problem,
  type Sample,
  type Wizard,
} from '../../../data-hints/index.js';
import { isError } from '../../../data-hints/problem.js';
import { painter } from '../../../render/paint.js';
import { printable } from '../../../render/prose.js';
import { openCsv } from '../csv-file.js';
import { nameOf, readText } from '../files.js';
import type { Input } from '../input.js';
import { Exit, print, printJson, usesColour } from '../output.js';
import { askUser, givenAnswers, givenValue, listQuestions } from '../questions.js';
import type { WizardOptions } from './command.js';
import { openAiModel } from './openai.js';
import { openPaths } from './path-input.js';
import { misfitLine, problemLine } from './problem-line.js';
import { streamRows } from './rows.js';
import { text } from './text.js';

interface Run {
  wizard: Wizard;
  input: Input;
  /** What a line number is a line of. */
  name: string;
  interpretation: Interpretation;
  label: unknown;
  options: WizardOptions;
}

const PREVIEW_ROWS = 10;
/** What cannot be applied here is what a model is for. */
const FOR_THE_MODEL = ['unrecognised_syntax', 'outside_lookup'];

/** Measuring the width of text takes tables that are slow to load, and `--rows` has no use for them. */
const previews = () => import('./preview.js');

export async function runWizard(wizard: Wizard, samples: readonly string[], options: WizardOptions): Promise<void> {
  const files = await Promise.all((options.hintFile ?? []).map((file) => readText(file, options.encoding)));
  const hints = [...files, ...(options.hint ?? [])];
  const readsPaths = wizard === 'pathfinder' || wizard === 'semantic_path';
  // Each CSV file has its own layout and types, and so is a run of its own.
  const groups = readsPaths ? [samples] : samples.map((file) => [file]);
  const statuses = [];
  for (const [first = '', ...others] of groups) {
    const input = await (readsPaths ? openPaths([first, ...others], options.encoding) : openCsv(first, options));
    try {
      const name = others.length > 0 ? text('cli.paths') : nameOf(first);
      if (groups.length > 1 && isPreview(options) && !options.json)
        print(`${statuses.length > 0 ? '\n' : ''}${printable(name)}:`);
      const run = { wizard, input, name, options, ...(await settle(hints, input.sample, wizard, options)) };
      statuses.push(await (isPreview(options) ? preview(run) : deliver(run)));
    } finally {
      await input.close();
    }
  }
  process.exitCode = Math.max(...statuses);
}

function isPreview({ rows, prompt, model }: WizardOptions): boolean {
  return !rows && !prompt && model === undefined;
}

/** Answers questions from `--answer` and then from the user. An answer may raise a further question. */
async function settle(hints: string[], sample: Sample, wizard: Wizard, options: WizardOptions) {
  const given = givenAnswers(options.answer);
  const answers: Record<string, unknown> = {};
  const asked: Question[] = [];
  let mayAsk = true;
  const answer = async (question: Question, about: string) => {
    asked.push(question);
    const texts = given.get(question.id);
    given.delete(question.id);
    const response = texts || !mayAsk ? undefined : await askUser(question, about);
    if (texts || response)
      answers[question.id] = response
        ? resolveResponse(question, response)
        : givenValue(asked, question.id, texts ?? []);
    else mayAsk = false;
  };

  let interpretation: Interpretation;
  for (;;) {
    interpretation = interpret(hints, { sample, wizard, answers });
    const [next] = interpretation.readings.flatMap(({ questions, original }) =>
      questions.filter(({ id }) => !asked.some((one) => one.id === id)).map((question) => ({ question, original })),
    );
    if (!next) break;
    await answer(next.question, next.original);
  }
  if (wizard === 'labeling' && sample.kind === 'table' && isPreview(options))
    await answer(
      textRequest({ id: 'label', question: text('cli.label.question'), required: false }),
      (await previews()).signatureOf(sample),
    );
  // What is left over answers nothing, unless an open question stands in its way.
  for (const [id, texts] of interpretation.questions.length > 0 ? [] : given) givenValue(asked, id, texts);
  return { interpretation, label: answers.label };
}

function statusOf(problems: readonly Problem[], questions: readonly Question[]): number {
  return problems.some(isError) ? Exit.inputHasErrors : questions.length > 0 ? Exit.needsAnswer : Exit.fine;
}

async function preview({ wizard, input: { sample }, name, interpretation, label, options }: Run): Promise<number> {
  const { previewTable, primitivesTable, readingBlock, signatureOf } = await previews();
  const applied = applyHints(interpretation, sample, { limit: Math.min(PREVIEW_ROWS, sample.rows.length) });
  const { readings, questions } = interpretation;
  const signature = wizard === 'labeling' && sample.kind === 'table' ? signatureOf(sample) : undefined;
  const status = statusOf(applied.problems, questions);
  if (options.json) {
    const detected = (sample.kind === 'paths' ? sample.segments : sample.columns).map((one) => ({
      ...one,
      values: one.values.slice(0, PREVIEW_ROWS),
    }));
    printJson({ ...interpretation, ...applied, detected, signature, label });
    return status;
  }

  const paint = painter(usesColour());
  const general = applied.problems.filter((problem) => !readings.some(({ problems }) => problems.includes(problem)));
  const sections = [
    ...readings.map((reading) => readingBlock(reading, paint)),
    wizard === 'semantic_path' && sample.kind === 'paths' && primitivesTable(sample, paint),
    signature && printable(text('cli.signature', { signature })),
    signature && printable(label === undefined ? text('cli.label.none') : text('cli.label', { label: String(label) })),
    previewTable(applied, paint),
    [
      ...general.map((problem) => problemLine(problem, paint)),
      ...applied.misfits.map((misfit) => misfitLine(misfit, name)),
    ].join('\n'),
    questions.length > 0 && listQuestions(questions),
  ];
  print(sections.filter(Boolean).join('\n\n'));
  return status;
}

/** Rows, a prompt or a reply go to standard output, and only if no hint is wrong or in question. */
async function deliver({ wizard, input, name, interpretation, options }: Run): Promise<number> {
  const { sample } = input;
  const { readings, questions } = interpretation;
  const problems = [...sample.problems, ...interpretation.problems].map(
    (problem): Problem =>
      !options.rows && FOR_THE_MODEL.includes(problem.code) ? { ...problem, severity: 'warning' } : problem,
  );
  for (const { original, structured, confidence } of readings)
    if (confidence.band === 'MEDIUM' && structured.length > 0)
      console.error(printable(text('cli.read_as', { original, structured: structured.join('; ') })));
  for (const problem of problems) console.error(problemLine(problem));
  if (questions.length > 0) console.error(listQuestions(questions));
  const status = statusOf(problems, questions);
  if (status !== Exit.fine) return status;

  if (options.rows) return (await streamRows(interpretation.hints, input, name)) ? Exit.fine : Exit.inputHasErrors;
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
