import { autocompletion } from '@codemirror/autocomplete';
import { type ChangeSpec, EditorState, type Extension, Prec, type Transaction } from '@codemirror/state';
import { type Command, EditorView, keymap } from '@codemirror/view';
import { opensAtGaps } from './completion.js';
import { finishTyping } from './lint.js';

export interface SearchBoxOptions {
  /** Called on Enter, whether or not the text has mistakes. Default: the form around the editor is submitted. */
  onSubmit?: ((text: string, view: EditorView) => void) | undefined;
}

/** Makes an editor that has `clausewise` a box of one line, whose list of completions opens at every gap. */
export function searchBox({ onSubmit = submitForm }: SearchBoxOptions = {}): Extension {
  const submit: Command = (view) => {
    finishTyping(view);
    onSubmit(view.state.doc.toString(), view);
    return true;
  };
  return [
    opensAtGaps.of(true),
    // Accepting an operator leads straight on to its values.
    autocompletion({ activateOnCompletion: () => true }),
    // Above the usual editing keys, and below those of the list.
    Prec.high(keymap.of(['Enter', 'Shift-Enter', 'Mod-Enter'].map((key) => ({ key, run: submit })))),
    EditorView.clipboardInputFilter.of((text) => text.replace(/^[\r\n]+|[\r\n]+$/g, '')),
    EditorState.transactionFilter.of(withoutLineBreaks),
    EditorView.contentAttributes.of({ 'aria-multiline': 'false', enterkeyhint: 'search' }),
    EditorView.editorAttributes.of({ class: 'cm-clausewise-search' }),
  ];
}

function submitForm(_text: string, view: EditorView): void {
  view.dom.closest('form')?.requestSubmit();
}

/** Each line break becomes a space, so that the words around it stay apart. */
function withoutLineBreaks(transaction: Transaction) {
  const { docChanged, newDoc } = transaction;
  if (!docChanged || newDoc.lines === 1) return transaction;
  const changes: ChangeSpec[] = [];
  for (let line = 1; line < newDoc.lines; line++) {
    const { to } = newDoc.line(line);
    changes.push({ from: to, to: to + 1, insert: ' ' });
  }
  return [transaction, { changes, sequential: true }];
}
