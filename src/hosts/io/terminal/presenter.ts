import type { Writable } from 'node:stream';
import type { Question, QuestionResponse } from '../../../clarify/index.js';
import type { Strings } from '../../../index.js';
import { painter } from '../../../workbench/index.js';
import { CANCEL_KEYS, type Keyboard } from './keyboard.js';
import { Menu } from './menu.js';

interface Terminal {
  /** A keyboard that the caller has opened. */
  keyboard: Keyboard;
  output: Writable & { columns?: number; rows?: number };
  /** Default: none. */
  colours?: boolean;
  strings?: Strings | undefined;
}

const SAVE_CURSOR = '\x1b7';
const RESTORE_CURSOR = '\x1b8';
const HIDE_CURSOR = '\x1b[?25l';
const SHOW_CURSOR = '\x1b[?25h';
/** Moves down a line and, unlike a line feed, keeps the column. It scrolls at the foot of the screen. */
const LINE_DOWN = '\x1bD';
const ERASE_BELOW = '\x1b[J';

/**
 * Asks `question` in the lines under the cursor, and gives a response that fits it. Esc, Ctrl+C, Ctrl+D and the end
 * of input give `undefined`. Afterwards those lines are blank and the cursor is where it was.
 */
export async function presentQuestion(question: Question, terminal: Terminal): Promise<QuestionResponse | undefined> {
  const { keyboard, output, colours = false, strings } = terminal;
  const menu = new Menu(question, strings);
  const draw = () => {
    const [width, height] = [(output.columns || 80) - 1, (output.rows || 24) - 1];
    output.write(HIDE_CURSOR + underCursor(menu.lines(Math.max(width, 2), Math.max(height, 1), painter(colours))));
  };

  let response: QuestionResponse | undefined;
  output.on('resize', draw);
  while (!response) {
    if (!keyboard.hasMore) draw();
    const key = await keyboard.nextCharacter();
    if (CANCEL_KEYS.includes(key.name)) break;
    response = menu.press(key);
  }
  output.off('resize', draw);
  output.write(underCursor(['']) + SHOW_CURSOR);
  return response;
}

/** Makes room first, since a saved position does not move when the screen scrolls. */
function underCursor(lines: readonly string[]): string {
  const room = `${LINE_DOWN.repeat(lines.length)}\x1b[${lines.length}A`;
  return `${room}${SAVE_CURSOR}\r\n${ERASE_BELOW}${lines.join('\r\n')}${RESTORE_CURSOR}`;
}
