import { existsSync } from 'node:fs';
import type { Command } from 'commander';
import { textsOf } from '../../catalogue/texts.js';
import type { QuestionPack, TableColumn } from '../../clarify/index.js';
import { type Placeholders, strings } from '../../generated/ask-strings.js';
import { pack as shipping } from '../../generated/shipping-pack.js';
import { printable } from '../../render/prose.js';
import { text as commonText, Exit, print, printJson, UsageError } from '../io/console.js';
import { nameOf, readText } from '../io/files.js';
import { type CsvFileOptions, openCsv, withCsvOptions } from './csv-file.js';

interface Options extends CsvFileOptions {
  questions: string;
  sample?: string;
  answer?: string[];
  json?: boolean;
}

const text = textsOf<Placeholders>(strings);

export const repeated = (value: string, earlier: string[] = []) => [...earlier, value];

export function withAnswerOption(command: Command): Command {
  return command.option('--answer <id=value>', text('cli.answer.option'), repeated);
}

export function addAsk(program: Command): void {
  const command = program
    .command('ask')
    .description(text('cli.ask.about'))
    .argument('<command>', text('cli.ask.command'))
    .requiredOption('--questions <pack>', text('cli.ask.questions'))
    .option('--sample <csv>', text('cli.ask.sample'));
  withCsvOptions(withAnswerOption(command)).option('--json', commonText('cli.option.json')).action(ask);
}

async function ask(command: string, options: Options): Promise<void> {
  const [{ planElicitation, questionFor }, { resolveResponse }, { askUser, givenAnswers, givenValue, listQuestions }] =
    await Promise.all([
      import('../../clarify/templates.js'),
      import('../../clarify/response.js'),
      import('./questions.js'),
    ]);
  const pack = await packOf(options.questions);
  const columns = options.sample === undefined ? undefined : await columnsOf(options.sample, options);
  const plan = planElicitation(command, columns, pack);

  // An answer outranks what the command says, so it may be to any question of the pack.
  const all = Object.keys(pack.templates).map((id) => questionFor(id, columns, pack));
  const answers = new Map<string, unknown>(Object.entries(plan.values));
  for (const [id, texts] of givenAnswers(options.answer)) answers.set(id, givenValue(all, id, texts));
  const unanswered = () => plan.questions.filter(({ id }) => !answers.has(id));
  for (const question of unanswered()) {
    const response = await askUser(question, command);
    if (!response) break;
    answers.set(question.id, resolveResponse(question, response));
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
      [lines.join('\n'), isOpen && listQuestions(questions)].filter(Boolean).join('\n\n') || text('cli.ask.nothing'),
    );
  process.exitCode = isOpen ? Exit.needsAnswer : Exit.fine;
}

async function packOf(name: string): Promise<QuestionPack> {
  if (name === shipping.name) return shipping;
  if (/^\w+$/.test(name) && !existsSync(name)) throw new UsageError(text('cli.ask.unknown_pack', { name }));
  const [{ loadQuestionPack, PackError }, source] = await Promise.all([
    import('../../clarify/load-pack.js'),
    readText(name),
  ]);
  try {
    return loadQuestionPack(source, nameOf(name));
  } catch (error) {
    throw error instanceof PackError ? new UsageError(error.message.replaceAll('\n', '; ')) : error;
  }
}

async function columnsOf(file: string, options: CsvFileOptions): Promise<TableColumn[]> {
  const csv = await openCsv(file, options);
  await csv.close();
  // A column with no values has no type to go by.
  return csv.sample.columns.map(({ name, type, nearly, values }) => ({
    name,
    type: values.length > 0 ? (nearly?.type ?? type) : undefined,
    examples: values.slice(0, 2),
  }));
}
