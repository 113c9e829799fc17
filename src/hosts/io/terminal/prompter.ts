import stringWidth from 'string-width';
import type { Question, QuestionResponse } from '../../../clarify/index.js';
import { usesColour } from '../console.js';
import { Keyboard } from './keyboard.js';
import { LineEditor, type ReadOptions, type ReadResult } from './line-editor.js';
import { LineReader } from './line-reader.js';
import type { Output } from './output.js';

/** Asks the person at the terminal for input. */
export abstract class Prompter {
  constructor(readonly output: Output) {}

  /** @internal */
  abstract read(options: ReadOptions): Promise<ReadResult>;
  /** @internal */
  abstract interruptible<T>(work: (signal: AbortSignal) => Promise<T>): Promise<T>;
  /** @internal */
  abstract leave(): void;

  /** Puts a question with options. Gives `undefined` if it is cancelled. */
  abstract choose(question: Question): Promise<QuestionResponse | undefined>;

  /** Asks for a line of text. Gives `undefined` on Esc or Ctrl+C. */
  async ask(question: string, prompt = '>'): Promise<string | undefined> {
    return (await this.answerTo(question, prompt))?.text;
  }

  /** Asks until it gets a yes or a no. Pasted text is never a yes. Gives `undefined` on Esc or Ctrl+C. */
  async confirm(question: string): Promise<boolean | undefined> {
    const answer = await this.confirmOr(question, () => false);
    return typeof answer === 'string' ? undefined : answer;
  }

  /** @internal Like `confirm`, but gives any other answer that `accepts` takes. */
  async confirmOr(question: string, accepts: (answer: string) => boolean): Promise<boolean | string | undefined> {
    const { text } = this.output;
    for (let words = question; ; ) {
      const entry = await this.answerTo(words, text('cli.repl.yes_no_prompt'));
      if (!entry) return undefined;
      const says = (word: 'yes' | 'no') =>
        entry.text !== '' && text(`cli.repl.${word}`).startsWith(entry.text.toLowerCase());
      if (says('no')) return false;
      if (says('yes') && !entry.isPasted) return true;
      const isReply = [text('cli.repl.yes'), text('cli.repl.no')].includes(
        entry.text.toLowerCase().split(/\W/, 1).join(),
      );
      if (!says('yes') && !isReply && accepts(entry.text)) return entry.text;
      words = text(says('yes') ? 'cli.repl.pasted_answer' : 'cli.repl.yes_or_no');
    }
  }

  private async answerTo(question: string, prompt: string): Promise<ReadResult | undefined> {
    this.output.say(question);
    const first = `${prompt} `;
    const entry = await this.read({ prompt: { first, further: ' '.repeat(stringWidth(first)) }, isAnswer: true });
    return entry.end === 'entered' ? { ...entry, text: entry.text.trim() } : undefined;
  }
}

/** Prompts with the line editor, at a terminal that can move its cursor. */
export class ScreenPrompter extends Prompter {
  /** @internal */
  readonly keyboard = Keyboard.of(process.stdin).open(process.stdout);
  /** @internal */
  readonly editor = new LineEditor(this.keyboard, process.stdout, this.output.paint);

  read(options: ReadOptions): Promise<ReadResult> {
    return this.keyboard.withoutInterrupts(() => this.editor.read(options));
  }

  interruptible<T>(work: (signal: AbortSignal) => Promise<T>): Promise<T> {
    return this.keyboard.interruptible(work);
  }

  async choose(question: Question): Promise<QuestionResponse | undefined> {
    const { presentQuestion } = await import('./presenter.js');
    const terminal = {
      keyboard: this.keyboard,
      output: process.stdout,
      colours: usesColour(),
      strings: this.output.strings,
    };
    return this.keyboard.withoutInterrupts(() => presentQuestion(question, terminal));
  }

  leave(): void {
    this.keyboard.close();
  }
}

/** At a terminal that cannot move its cursor, or whose output goes elsewhere, the terminal itself edits each line. */
export class LinePrompter extends Prompter {
  private readonly reader = new LineReader(process.stdin, this.output.stream);

  async read({ prompt, assistant, text: begun = '', isScript }: ReadOptions): Promise<ReadResult> {
    const { reader } = this;
    const isEarly = reader.hasMore;
    const lines = begun.split('\n').slice(0, -1);
    let wasOpen = false;
    for (;;) {
      this.output.stream.write(lines.length === 0 ? prompt.first : prompt.further);
      const line = await reader.next();
      if (typeof line !== 'string') {
        if (line.end === 'cancelled') this.output.stream.write('\n');
        return { ...line, text: lines.join('\n') };
      }
      lines.push(line);
      const isInPaste = await reader.isInPaste();
      if (isInPaste && isScript) continue;
      const text = lines.join('\n');
      if (assistant?.isOpen?.(text)) {
        // There is no help under the input, so this is said on the first open line, and when Enter is tried again.
        if (!wasOpen || line === '') this.output.say(this.output.text('cli.repl.still_open'));
        wasOpen = true;
      } else if (line === '' || assistant?.isReady?.(text) !== false)
        return { end: 'entered', text, isPasted: isEarly || isInPaste };
    }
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
