import stringWidth from 'string-width';
import {
  type Question,
  type QuestionResponse,
  ResponseError,
  resolveResponse,
  responseFromText,
} from '../../../clarify/index.js';
import type { Strings } from '../../../index.js';
import { type Paint, printable } from '../../../workbench/index.js';
import { characterStart, padded, wrap } from '../../../workbench/layout/index.js';
import { createResponse, takesText, textIn, typingHelp } from '../../../workbench/questions/index.js';
import type { Key } from './keyboard.js';

const CARET = '▏';
const POINTER = '> ';
const INDENT = '   ';

/** A question that is being answered: what the keys so far have chosen, and how that looks. */
export class Menu {
  /** The row of an option, or the row after them, in which text is typed. */
  private row = 0;
  private typed = '';
  /** A digit that chose an option, but may yet turn out to start a text such as `10x12x8`. */
  private digit = '';
  private readonly ticked = new Set<string>();
  private error = '';

  constructor(
    private readonly question: Question,
    private readonly strings: Strings | undefined,
  ) {}

  /** Acts on a key. Gives the response once Enter is pressed on a valid one. */
  press({ name, text: character }: Key): QuestionResponse | undefined {
    const { digit } = this;
    this.digit = '';
    this.error = '';
    if (name === 'enter') return this.confirm();
    if (['up', 'shift+tab', 'ctrl+p'].includes(name)) this.move(-1);
    else if (['down', 'tab', 'ctrl+n'].includes(name)) this.move(1);
    else if (name === 'ctrl+u') this.typed = '';
    else if (name === 'backspace') this.typed = this.typed.slice(0, characterStart(this.typed, this.typed.length));
    else if (name === 'text') this.type(character.replace(/\p{Cc}/u, ' '), digit);
    return undefined;
  }

  /** At most `height` lines of at most `width` columns. The chosen row is always among them. */
  lines(width: number, height: number, paint: Paint): string[] {
    const { question, options, multiSelect } = this.question;
    const text = textIn(this.strings);
    const labels = options.map(({ id, label }, index) => {
      const box = multiSelect ? `[${this.ticked.has(id) ? 'x' : ' '}] ` : '';
      return printable(`${index + 1}. ${box}${label}`);
    });
    const descriptions = options.map(({ description }) => printable(description));
    const widest = (texts: string[]) => Math.max(...texts.map((one) => stringWidth(one)));
    const [room, column] = [width - POINTER.length, widest(labels) + 2];
    const isSideBySide = column + widest(descriptions) <= room;
    const rows = labels.map((label, index) => {
      const description = descriptions[index];
      if (!description) return wrap(label, room);
      if (isSideBySide) return [padded(label, column) + description];
      return [...wrap(label, room), ...wrap(description, room - INDENT.length).map((line) => INDENT + line)];
    });
    if (takesText(this.question)) {
      const help = typingHelp(this.question, this.strings);
      const title = text(options.length > 0 ? 'phrase.other' : 'phrase.answer');
      const row = `${title}: ${this.typed}${this.isTyping ? CARET : ''}${!this.typed && help ? ` (${help})` : ''}`;
      rows.push(wrap(printable(row), room));
    }
    const keys = options.length === 0 ? 'text' : multiSelect ? 'multiple' : 'single';
    const blocks = [
      wrap(paint('bold', printable(question)), width),
      ...rows.map((lines, index) =>
        lines.map((line, at) => (index === this.row ? paint('cyan', (at > 0 ? '  ' : POINTER) + line) : `  ${line}`)),
      ),
      wrap(this.error ? paint('red', printable(this.error)) : text(`phrase.keys.${keys}`), width),
    ];
    const chosenEnd = blocks.slice(0, this.row + 2).flat().length;
    const first = Math.max(chosenEnd - height, 0);
    return blocks.flat().slice(first, first + height);
  }

  private get isTyping(): boolean {
    return this.row === this.question.options.length;
  }

  private move(step: number): void {
    const count = this.question.options.length + Number(takesText(this.question));
    this.row = (this.row + step + count) % count;
  }

  private type(character: string, digitBefore: string): void {
    const { options, multiSelect } = this.question;
    const startsText = this.isTyping || (digitBefore !== '' && takesText(this.question));
    const row = character === ' ' && multiSelect ? this.row : '123456789'.indexOf(character);
    const option = startsText ? undefined : options[row];
    if (option) {
      this.row = row;
      if (!multiSelect) this.digit = character;
      else if (!this.ticked.delete(option.id)) this.ticked.add(option.id);
    } else if (takesText(this.question)) {
      this.row = options.length;
      this.typed += digitBefore + character;
    }
  }

  private confirm(): QuestionResponse | undefined {
    const { id, options, multiSelect, freeText, required } = this.question;
    const pointed = options[this.row];
    if (pointed && pointed.id === freeText?.option) {
      this.row = options.length;
      return undefined;
    }
    const typed = responseFromText(this.question, this.isTyping || multiSelect ? this.typed : '');
    const selected = [...this.ticked, ...typed.selectedOptions];
    const isBlank = selected.length === 0 && !typed.freeText;
    if (pointed && isBlank && (required || !multiSelect)) selected.push(pointed.id);
    const response = createResponse({ ...typed, questionId: id, selectedOptions: selected });
    try {
      resolveResponse(this.question, response, this.strings);
      return response;
    } catch (error) {
      if (!(error instanceof ResponseError)) throw error;
      this.error = error.message;
      return undefined;
    }
  }
}
