import type { Extension } from '@codemirror/state';
import { type Placeholders, strings } from '../../generated/codemirror-strings.js';
import type { DocumentOptions, Language } from '../../index.js';
import { checkIsLanguage, logError, textsOf } from '../../workbench/index.js';
import { checking } from './checking.js';
import { completion } from './completion.js';
import { pendingChanges, settings } from './document.js';
import { folds } from './folds.js';
import { help } from './help.js';
import { highlighting } from './highlighting.js';
import { hover } from './hover.js';
import { lint } from './lint.js';
import { names } from './names.js';
import { slotLine } from './slot-line.js';
import { theme } from './theme.js';

export { documentOf } from './document.js';
export { selectLarger } from './folds.js';
export { toggleHelp } from './help.js';
export { applyFix, finishTyping } from './lint.js';
export { goToDefinition, renameSymbol, showOutline, showReferences } from './names.js';
export { type SearchBoxOptions, searchBox } from './search-box.js';

export interface EditorOptions extends DocumentOptions {
  /** An element that always shows help for the cursor. Default: F1 opens a panel under the editor. */
  helpParent?: HTMLElement | undefined;
}

/** Help at the cursor for one language. To change the options, put it in a `Compartment` and reconfigure that. */
export function clausewise<Options>(language: Language<Options>, options?: EditorOptions & Options): Extension {
  checkIsLanguage(language);
  const { helpParent, onError = logError, ...rest } = options ?? {};
  const documentOptions = { onError, ...rest };
  // A bad option throws here, to the caller, and not later inside the editor.
  (language as Language).open('', documentOptions);
  const text = textsOf<Placeholders>(strings, options?.strings);
  const configured = settings.of({ language: language as Language, options: documentOptions, helpParent, text });
  return [
    configured,
    pendingChanges,
    checking,
    highlighting,
    completion,
    lint,
    hover,
    slotLine,
    help,
    names,
    folds,
    theme,
  ];
}
