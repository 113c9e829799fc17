// A page with Monaco, as an embedder would write it.
import { defineLanguage } from 'clausewise';
import { formatEdits } from 'clausewise/format';
import { clausewise } from 'clausewise/monaco';
import { schemaFromDdl, sql } from 'clausewise/sql';
import { loadMonaco } from './monaco.js';

const monaco = loadMonaco();
Object.assign(window, { monaco, clausewise, defineLanguage, formatEdits, schemaFromDdl, sql });

window.newEditor = (options, create = monaco.editor.create) => {
  const element = document.body.appendChild(document.createElement('div'));
  element.style.height = '380px';
  return create(element, { minimap: { enabled: false }, ...options });
};

/** An editor with the focus, and its cursor at the `‸`. */
window.show = (marked, options) => {
  window.editor = newEditor({ value: marked.replace('‸', ''), language: 'sql', ...options });
  window.model = editor.getModel();
  editor.setPosition(model.getPositionAt(marked.indexOf('‸')));
  editor.focus();
};

/** The text of each marker of a model. */
window.marked = (own = model) =>
  monaco.editor.getModelMarkers({ resource: own.uri }).map((marker) => own.getValueInRange(marker));
