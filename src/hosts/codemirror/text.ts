import type { EditorState } from '@codemirror/state';
import { strings as defaults, type Placeholders } from '../../generated/codemirror-strings.js';
import { textsOf } from '../../workbench/index.js';
import { settings } from './document.js';

/** Like CodeMirror's own words, these can also be translated through `EditorState.phrases`. */
export function phrase(state: EditorState, key: keyof Placeholders): string {
  return state.phrase(textsOf<Placeholders>(defaults, state.facet(settings).options.strings)(key));
}
