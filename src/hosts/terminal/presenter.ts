import { EventEmitter } from 'node:events';
import { emitKeypressEvents, type Interface, type Key } from 'node:readline';
import type { Readable, Writable } from 'node:stream';
import { StringDecoder } from 'node:string_decoder';
import type { Question, QuestionResponse } from '../../clarify/index.js';
import { painter } from '../../render/paint.js';
import { Menu } from './menu.js';

export interface Terminal {
  input: Readable & { isTTY?: boolean; isRaw?: boolean; setRawMode?(raw: boolean): unknown };
  output: Writable & { columns?: number; rows?: number };
  /** Default: none. */
  colours?: boolean;
}

const SAVE_CURSOR = '\x1b7';
const RESTORE_CURSOR = '\x1b8';
const HIDE_CURSOR = '\x1b[?25l';
const SHOW_CURSOR = '\x1b[?25h';
/** Unlike a line feed, it keeps the column. Both scroll at the foot of the screen. */
const LINE_DOWN = '\x1bD';
const ERASE_BELOW = '\x1b[J';
/** Node's own half a second makes Esc feel broken. */
const ESCAPE_WAIT_MS = 50;

/**
 * Asks `question` in the lines under the cursor, and gives a response that fits it. Esc, Ctrl+C, Ctrl+D and the end
 * of input give `undefined`, and so, without asking, does an input that is not a terminal.
 *
 * Afterwards those lines are blank and the cursor is where it was. The input's own `data` and `keypress` listeners
 * hear nothing meanwhile; it gets them back, with its raw mode, its flow and whatever was typed after the answer.
 */
export async function presentQuestion(question: Question, terminal: Terminal): Promise<QuestionResponse | undefined> {
  const { input, output, colours = false } = terminal;
  if (!input.isTTY || input.readableEnded) return undefined;
  const menu = new Menu(question);
  const draw = () => {
    const [width, height] = [(output.columns || 80) - 1, (output.rows || 24) - 1];
    output.write(HIDE_CURSOR + underCursor(menu.lines(Math.max(width, 2), Math.max(height, 1), painter(colours))));
  };

  let response: QuestionResponse | undefined;
  const answered = readKeys(input, draw, (key) => {
    if (key.name === 'escape' || (key.ctrl && (key.name === 'c' || key.name === 'd'))) return true;
    response = menu.press(key);
    return response !== undefined;
  });
  output.on('resize', draw);
  draw();
  await answered;
  output.off('resize', draw);
  output.write(underCursor(['']) + SHOW_CURSOR);
  return response;
}

/** Makes room first, since a saved position does not move when the screen scrolls. */
function underCursor(lines: readonly string[]): string {
  const room = `${LINE_DOWN.repeat(lines.length)}\x1b[${lines.length}A`;
  return `${room}${SAVE_CURSOR}\r\n${ERASE_BELOW}${lines.join('\r\n')}${RESTORE_CURSOR}`;
}

/** Has the input to itself until `isLast` says so. `caughtUp` is called whenever no more keys are waiting. */
function readKeys(input: Terminal['input'], caughtUp: () => void, isLast: (key: Key) => boolean): Promise<void> {
  const { isRaw = false, readableFlowing } = input;
  const others = input.rawListeners('data') as ((chunk: unknown) => void)[];
  const decoder = new StringDecoder();
  // Node's key decoder never lets go of a stream, so it gets one of its own.
  const keys = new EventEmitter();
  emitKeypressEvents(keys as Readable, { escapeCodeTimeout: ESCAPE_WAIT_MS } as unknown as Interface);

  return new Promise((resolve) => {
    let unread: string[] = [];
    let isPasting = false;
    let isDone = false;
    const read = (chunk: Buffer | string) => {
      unread = [...decoder.write(chunk).replaceAll('\r\n', '\r')].reverse();
      while (unread.length > 0 && !isDone) keys.emit('data', unread.pop());
      if (!isDone) caughtUp();
    };
    const finish = () => {
      isDone = true;
      keys.removeAllListeners();
      input.off('data', read).off('end', finish).off('close', finish).pause();
      for (const listener of others) input.on('data', listener);
      if (!input.destroyed) input.setRawMode?.(isRaw);
      if (unread.length > 0) input.unshift(unread.reverse().join(''));
      if (readableFlowing) input.resume();
      // A stream that nobody has read yet starts to flow at its first listener, which a paused one does not.
      else if (readableFlowing === null) Object.assign(input, { readableFlowing });
      resolve();
    };
    keys.on('keypress', (_, key: Key) => {
      if (key.name?.startsWith('paste-')) isPasting = key.name === 'paste-start';
      else if (isLast(isPasting && /^\s$/.test(key.sequence ?? '') ? { sequence: ' ' } : key)) finish();
    });
    input.removeAllListeners('data').setRawMode?.(true);
    input.on('data', read).on('end', finish).on('close', finish).resume();
  });
}
