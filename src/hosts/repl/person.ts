import { createInterface } from 'node:readline';
import stringWidth from 'string-width';
import type { Question, QuestionResponse } from '../../clarify/index.js';
import { usesColour } from '../cli/output.js';
import { Keyboard } from './editor/keyboard.js';
import { type Entry, LineEditor, type Reading } from './editor/line-editor.js';
import type { Output } from './output.js';
import { text } from './text.js';

/** The person at the terminal. */
export abstract class Person {
  constructor(protected readonly output: Output) {}

  /** @internal */
  abstract read(reading: Reading): Promise<Entry>;
  /** @internal */
  abstract interruptible<T>(work: (signal: AbortSignal) => Promise<T>): Promise<T>;
  /** @internal */
  abstract leave(): void;

  /** Puts a question with options. Gives `undefined` if it is waved away. */
  abstract choose(question: Question): Promise<QuestionResponse | undefined>;

  /** Asks for a line of text. Gives `undefined` on Esc or Ctrl+C. */
  async ask(question: string, prompt = '>'): Promise<string | undefined> {
    this.output.say(question);
    const first = `${prompt} `;
    const entry = await this.read({ prompt: { first, further: ' '.repeat(stringWidth(first)) }, isAnswer: true });
    return entry.end === 'entered' ? entry.text.trim() : undefined;
  }

  /** Asks until it gets a yes or a no. Gives `undefined` on Esc or Ctrl+C. */
  async confirm(question: string): Promise<boolean | undefined> {
    for (let words = question; ; words = text('cli.yes_or_no')) {
      const answer = (await this.ask(words, text('cli.yes_no_prompt')))?.toLowerCase();
      if (answer === undefined) return undefined;
      if (answer && text('cli.yes').startsWith(answer)) return true;
      if (answer && text('cli.no').startsWith(answer)) return false;
    }
  }
}

export class PersonAtScreen extends Person {
  /** @internal */
  readonly keyboard = Keyboard.of(process.stdin).open(process.stdout);
  /** @internal */
  readonly editor = new LineEditor(this.keyboard, process.stdout, this.output.paint);

  read(reading: Reading): Promise<Entry> {
    return this.keyboard.attentive(() => this.editor.read(reading));
  }

  interruptible<T>(work: (signal: AbortSignal) => Promise<T>): Promise<T> {
    return this.keyboard.interruptible(work);
  }

  async choose(question: Question): Promise<QuestionResponse | undefined> {
    const { presentQuestion } = await import('../terminal/presenter.js');
    const terminal = { keyboard: this.keyboard, output: process.stdout, colours: usesColour() };
    return this.keyboard.attentive(() => presentQuestion(question, terminal));
  }

  leave(): void {
    this.keyboard.close();
  }
}

/** At a terminal that cannot move its cursor, or whose output goes elsewhere, the terminal itself edits each line. */
export class PersonAtTeletype extends Person {
  private readonly reader = createInterface({ input: process.stdin, terminal: false });
  private readonly lines = this.reader[Symbol.asyncIterator]();

  async read({ prompt, assistant }: Reading): Promise<Entry> {
    const lines: string[] = [];
    do {
      process.stdout.write(lines.length === 0 ? prompt.first : prompt.further);
      const { done, value } = await this.lines.next();
      if (done) return { end: 'closed', text: '' };
      lines.push(value);
    } while (lines.at(-1) !== '' && assistant?.isReady?.(lines.join('\n')) === false);
    return { end: 'entered', text: lines.join('\n') };
  }

  async interruptible<T>(work: (signal: AbortSignal) => Promise<T>): Promise<T> {
    const running = new AbortController();
    const abort = () => running.abort();
    process.on('SIGINT', abort);
    return work(running.signal).finally(() => process.off('SIGINT', abort));
  }

  async choose(): Promise<undefined> {
    return undefined;
  }

  leave(): void {
    this.reader.close();
  }
}
