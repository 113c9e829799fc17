import type { EditorState } from '@codemirror/state';
import { textsOf } from '../../catalogue/texts.js';
import { type Placeholders, strings } from '../../generated/codemirror-strings.js';

const text = textsOf<Placeholders>(strings);

/** Like CodeMirror's own words, these are translated through `EditorState.phrases`. */
export function phrase(state: EditorState, key: keyof Placeholders): string {
  return state.phrase(text(key));
}
