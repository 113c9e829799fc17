import { existsSync } from 'node:fs';
import {
  planElicitation,
  type QuestionPack,
  resolveResponse,
  shipping,
  type TableColumn,
} from '../../clarify/index.js';
import { printable, UsageError } from '../../workbench/index.js';
import { givenAnswers, givenValue, listQuestions, questionFor } from '../../workbench/questions/index.js';
import { Exit, print, printJson } from '../io/console.js';
import { askUser } from './ask-user.js';
import type { CsvFileOptions } from './csv-file.js';
import { nameOf, readText, strings, text } from './text.js';

interface Options extends CsvFileOptions {
  questions: string;
  sample?: string;
  answer?: string[];
  json?: boolean;
}

export async function ask(command: string, options: Options): Promise<void> {
  const pack = await packOf(options.questions);
  const columns = options.sample === undefined ? undefined : await columnsOf(options.sample, options);
  const plan = planElicitation(command, columns, pack, strings);

  // `--answer` overrides what the command says, so it may answer any question of the pack.
  const all = Object.keys(pack.templates).map((id) => questionFor(id, columns, pack, strings));
  const answers = new Map<string, unknown>(Object.entries(plan.values));
  for (const [id, texts] of givenAnswers(options.answer, strings)) answers.set(id, givenValue(all, id, texts, strings));
  const unanswered = () => plan.questions.filter(({ id }) => !answers.has(id));
  for (const question of unanswered()) {
    const response = await askUser(question, command);
    if (!response) break;
    answers.set(question.id, resolveResponse(question, response, strings));
  }

  const values = Object.fromEntries([...answers].filter(([, value]) => value !== undefined));
  const questions = unanswered();
  const isOpen = questions.some(({ required }) => required);
  const lines = Object.entries(values).map(([id, value]) =>
    printable(`${id} = ${typeof value === 'string' ? value : JSON.stringify(value)}`),
  );
  if (options.json) printJson({ values, questions });
  else
    print(
      [lines.join('\n'), isOpen && listQuestions(questions, strings)].filter(Boolean).join('\n\n') ||
        text('cli.ask.nothing'),
    );
  process.exitCode = isOpen ? Exit.needsAnswer : Exit.fine;
}

async function packOf(name: string): Promise<QuestionPack> {
  if (name === shipping.name) return shipping;
  if (/^\w+$/.test(name) && !existsSync(name)) throw new UsageError(text('cli.ask.unknown_pack', { name }));
  const [{ loadQuestionPack, PackError }, source] = await Promise.all([
    import('../../workbench/yaml/index.js'),
    readText(name),
  ]);
  try {
    return loadQuestionPack(source, nameOf(name), strings);
  } catch (error) {
    throw error instanceof PackError ? new UsageError(error.message.replaceAll('\n', '; ')) : error;
  }
}

async function columnsOf(file: string, options: CsvFileOptions): Promise<TableColumn[]> {
  const sample = await (await import('./csv-file.js')).readSample(file, options);
  // A column with no values has no type to go by.
  return sample.columns.map(({ name, type, nearly, values }) => ({
    name,
    type: values.length > 0 ? (nearly?.type ?? type) : undefined,
    examples: values.slice(0, 2),
  }));
}
