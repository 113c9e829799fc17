// The React examples of the docs, side by side in strict mode.
import { CodeMirrorSql } from 'docs:CodeMirrorSql.jsx';
import { MonacoSql } from 'docs:MonacoSql.jsx';
import { loader } from '@monaco-editor/react';
import { schemaFromDdl } from 'clausewise/sql';
import { createElement, StrictMode, useEffect } from 'react';
import { createRoot } from 'react-dom/client';
import { loadMonaco } from './monaco.js';

loader.config({ monaco: loadMonaco() });
Object.assign(window, { texts: {}, mounts: 0 });

function Editors({ schema }) {
  useEffect(() => void mounts++, []);
  const [value, onChange] = ['select title from book', (name) => (text) => (texts[name] = text)];
  return [
    createElement(CodeMirrorSql, { key: 1, schema, value, onChange: onChange('codemirror') }),
    createElement(MonacoSql, { key: 2, schema, defaultValue: value, onChange: onChange('monaco') }),
  ];
}

window.root = createRoot(document.body.appendChild(document.createElement('div')));
window.render = (ddl) =>
  root.render(createElement(StrictMode, {}, createElement(Editors, { schema: schemaFromDdl(ddl) })));
