import type { Inherited } from '../../../data-hints/index.js';
import { askOrRephrase, type HintSession, type HintSuggestion } from '../../../workbench/hints/index.js';
import { painter, printable } from '../../../workbench/index.js';
import { fill, wrap } from '../../../workbench/layout/index.js';
import { usesColour } from '../../io/console.js';
import type { SavedHints } from '../../io/saved-hints.js';
import { History } from '../../io/terminal/history.js';
import { CANCEL_KEYS } from '../../io/terminal/keyboard.js';
import type { ScreenPrompter } from '../../io/terminal/prompter.js';
import { Screen } from '../../io/terminal/screen.js';
import { text } from '../text.js';
import { drawOffers, drawPreview, wrapped } from '../wizard/preview.js';
import { HintAssistant } from './assistant.js';
import { warmUp } from './warm-up.js';

interface ReviewOptions {
  person: ScreenPrompter;
  store: SavedHints;
  /** The name of the input, for messages that give a line number. */
  name: string;
  label?: unknown;
  /** Approval will import the rows. */
  isImport?: boolean;
}

/** Shows a result, and lets a person add hints until they approve it, reject it or leave. */
export class Review {
  private readonly history = new History();
  private offers: HintSuggestion[] = [];

  constructor(
    private readonly session: HintSession,
    private readonly options: ReviewOptions,
  ) {}

  /** Gives whether the result was approved, which is for the caller to record. `showsFirst` draws it before the menu. */
  async run(showsFirst = true): Promise<boolean> {
    if (!showsFirst) return this.runMenu();
    await this.show();
    const stop = warmUp(this.session);
    return this.runMenu().finally(stop);
  }

  private async runMenu(): Promise<boolean> {
    const { session } = this;
    const { store, person } = this.options;
    for (;;) {
      const before = session.result;
      const key = await this.menu();
      if (key === 'a' && session.isSound) return true;
      if (key === 'r') {
        await store.record('reject', before, session);
        person.output.say(text('cli.dialog.rejected'));
      }
      if (key === 'r' || key === 'q') return false;

      if (key === 'h' && !(await this.askForHint())) continue;
      if (key === 'u') session.undo();
      if (key === 'a') await this.askQuestions();
      if (session.result === before) person.output.say(text('cli.dialog.not_yet'), { style: 'red' });
      else {
        await this.recordReplaced(before);
        await this.show();
      }
    }
  }

  /** Asks the open questions, and any that their answers raise. Gives whether all were answered. */
  async askQuestions(isWanted: (id: string) => boolean = () => true): Promise<boolean> {
    for (;;) {
      const question = this.session.result.questions.find(({ id }) => isWanted(id));
      if (!question) return true;
      if (!(await askOrRephrase(this.session, question, (shown) => this.options.person.choose(shown)))) return false;
    }
  }

  private async show(): Promise<void> {
    const { session } = this;
    const { store, person, name, label } = this.options;
    this.offers = await store.suggestions(session);
    const preview = drawPreview(session, { applied: session.preview(), name, label }, painter(usesColour()));
    const questions = session.result.questions.map(({ question }) => wrapped(`? ${printable(question)}`)).join('\n');
    person.output.print(`${[preview, questions, drawOffers(this.offers)].filter(Boolean).join('\n\n')}\n`);
  }

  private async menu(): Promise<string> {
    const { person, isImport } = this.options;
    const entries = {
      h: text('cli.dialog.menu.hint'),
      ...(this.session.canUndo && { u: text('cli.dialog.menu.undo') }),
      a: text(isImport ? 'cli.dialog.menu.approve.import' : 'cli.dialog.menu.approve'),
      r: text('cli.dialog.menu.reject'),
      q: text('cli.dialog.menu.quit'),
    };
    const screen = new Screen(process.stdout);
    const words = Object.values(entries).map((entry, index, all) =>
      index < all.length - 1 ? `${entry} ` : `${entry} >`,
    );
    const rows = fill(words, screen.width - 1).flatMap((row) => wrap(row, screen.width - 1));
    screen.draw({
      rows: rows.map((row) => person.output.paint('bold', row)),
      row: rows.length - 1,
      column: (rows.at(-1)?.length ?? 0) + 1,
    });
    const key = await person.keyboard.withoutInterrupts(async () => {
      for (;;) {
        const { name, text: typed } = await person.keyboard.nextCharacter();
        if (CANCEL_KEYS.includes(name)) return 'q';
        if (Object.hasOwn(entries, typed.toLowerCase())) return typed.toLowerCase();
      }
    });
    screen.erase();
    return key;
  }

  /** The hint dialog. Gives whether a hint was added. Cancelling one of its questions goes back to the text. */
  private async askForHint(): Promise<boolean> {
    const { session, history } = this;
    const { person } = this.options;
    const first = `${text('cli.dialog.prompt')} `;
    const prompt = { first: person.output.paint('bold', first), further: ' '.repeat(first.length) };
    const older = new Set(session.result.questions.map(({ id }) => id));
    for (let hint = ''; ; session.undo()) {
      const assistant = new HintAssistant(session, this.offers, person.output, person.editor.draw);
      const entry = await person.read({ prompt, assistant, history, text: hint, isAnswer: true });
      assistant.close();
      hint = entry.text.trim();
      if (entry.end !== 'entered') return false;
      session.revise(hint);
      if (!(await this.askQuestions((id) => !older.has(id)))) continue;
      person.output.print('');
      return true;
    }
  }

  /** Records as rejected each hint of the earlier result that has since been replaced or undone. */
  private async recordReplaced({ readings }: Inherited): Promise<void> {
    const { session } = this;
    const lost = readings.filter(({ structured }) =>
      structured.some((one) => !session.result.structured.includes(one)),
    );
    if (lost.length > 0) await this.options.store.record('reject', { readings: lost }, session);
  }
}
