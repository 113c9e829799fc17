import type { Inherited } from '../../../data-hints/index.js';
import { fill } from '../../../render/fill.js';
import { painter } from '../../../render/paint.js';
import { printable } from '../../../render/prose.js';
import { askOrRephrase } from '../../../workbench/hints/asking.js';
import type { HintSession } from '../../../workbench/hints/session.js';
import { wrap } from '../../../workbench/layout/wrap.js';
import { text } from '../../hints/text.js';
import { usesColour } from '../../io/console.js';
import type { Offer, SavedHints } from '../../io/saved-hints.js';
import { History } from '../../io/terminal/history.js';
import { CANCEL_KEYS } from '../../io/terminal/keyboard.js';
import type { Output } from '../../io/terminal/output.js';
import type { ScreenPrompter } from '../../io/terminal/prompter.js';
import { Screen } from '../../io/terminal/screen.js';
import { drawOffers, drawPreview, wrapped } from '../wizard/preview.js';
import { HintAssistant } from './assistant.js';
import { warmUp } from './warm-up.js';

interface Setting {
  person: ScreenPrompter;
  output: Output;
  memory: SavedHints;
  /** What a line number is a line of. */
  name: string;
  label?: unknown;
  /** Approval will import the rows. */
  isImport?: boolean;
}

/** Shows a result, and lets a person add hints until they approve it, reject it or leave. */
export class Review {
  private readonly history = new History();
  private offers: Offer[] = [];

  constructor(
    private readonly session: HintSession,
    private readonly setting: Setting,
  ) {}

  /** Gives whether the result was approved, which is for the caller to record. `showsFirst` draws it before the menu. */
  async run(showsFirst = true): Promise<boolean> {
    if (!showsFirst) return this.converse();
    await this.show();
    const stop = warmUp(this.session);
    return this.converse().finally(stop);
  }

  private async converse(): Promise<boolean> {
    const { session } = this;
    const { memory, output } = this.setting;
    for (;;) {
      const before = session.result;
      const key = await this.menu();
      if (key === 'a' && session.isSound) return true;
      if (key === 'r') {
        await memory.record('reject', before, session);
        output.say(text('cli.rejected'));
      }
      if (key === 'r' || key === 'q') return false;

      if (key === 'h' && !(await this.takeHint())) continue;
      if (key === 'u') session.undo();
      if (key === 'a') await this.askQuestions();
      if (session.result === before) output.say(text('cli.not_yet'), { style: 'red' });
      else {
        await this.countChanged(before);
        await this.show();
      }
    }
  }

  /** Gives whether all were answered. An answer may raise a further question. */
  async askQuestions(isWanted: (id: string) => boolean = () => true): Promise<boolean> {
    for (;;) {
      const question = this.session.result.questions.find(({ id }) => isWanted(id));
      if (!question) return true;
      if (!(await askOrRephrase(this.session, question, (shown) => this.setting.person.choose(shown)))) return false;
    }
  }

  private async show(): Promise<void> {
    const { session } = this;
    const { memory, output, name, label } = this.setting;
    this.offers = await memory.offers(session);
    const preview = drawPreview(session, { applied: session.preview(), name, label }, painter(usesColour()));
    const questions = session.result.questions.map(({ question }) => wrapped(`? ${printable(question)}`)).join('\n');
    output.print(`${[preview, questions, drawOffers(this.offers)].filter(Boolean).join('\n\n')}\n`);
  }

  private async menu(): Promise<string> {
    const { person, output, isImport } = this.setting;
    const entries = {
      h: text('cli.menu.hint'),
      ...(this.session.canUndo && { u: text('cli.menu.undo') }),
      a: text(isImport ? 'cli.menu.approve.import' : 'cli.menu.approve'),
      r: text('cli.menu.reject'),
      q: text('cli.menu.quit'),
    };
    const screen = new Screen(process.stdout);
    const words = Object.values(entries).map((entry, index, all) =>
      index < all.length - 1 ? `${entry} ` : `${entry} >`,
    );
    const rows = fill(words, screen.width - 1).flatMap((row) => wrap(row, screen.width - 1));
    screen.draw({
      rows: rows.map((row) => output.paint('bold', row)),
      row: rows.length - 1,
      column: (rows.at(-1)?.length ?? 0) + 1,
    });
    const key = await person.keyboard.attentive(async () => {
      for (;;) {
        const { name, text: typed } = await person.keyboard.nextCharacter();
        if (CANCEL_KEYS.includes(name)) return 'q';
        if (Object.hasOwn(entries, typed.toLowerCase())) return typed.toLowerCase();
      }
    });
    screen.erase();
    return key;
  }

  /** The hint dialog. Gives whether a hint was added. To wave one of its questions away is to go back to the text. */
  private async takeHint(): Promise<boolean> {
    const { session, history } = this;
    const { person, output } = this.setting;
    const first = `${text('cli.prompt')} `;
    const prompt = { first: output.paint('bold', first), further: ' '.repeat(first.length) };
    const older = new Set(session.result.questions.map(({ id }) => id));
    for (let hint = ''; ; session.undo()) {
      const assistant = new HintAssistant(session, this.offers, output, person.editor.draw);
      const entry = await person.read({ prompt, assistant, history, text: hint, isAnswer: true });
      assistant.close();
      hint = entry.text.trim();
      if (entry.end !== 'entered') return false;
      session.revise(hint);
      if (!(await this.askQuestions((id) => !older.has(id)))) continue;
      output.print('');
      return true;
    }
  }

  /** A hint that was in a result, and has been replaced or taken back, has failed. */
  private async countChanged({ readings }: Inherited): Promise<void> {
    const { session } = this;
    const lost = readings.filter(({ structured }) =>
      structured.some((one) => !session.result.structured.includes(one)),
    );
    if (lost.length > 0) await this.setting.memory.record('reject', { readings: lost }, session);
  }
}
