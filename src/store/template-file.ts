import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type * as Yaml from 'yaml';
import type { Template } from '../data-hints/index.js';
import { refusal, StoreError, text } from './error.js';
import { checkHint, checkTemplateName, wizardsNamed } from './validation.js';

const KEYS = ['description', 'hint', 'applies_to'];

/** The templates in a user's YAML file, if there is one. A `StoreError` lists all that is wrong, each with its line. */
export function readTemplateFile(file: string): Map<string, Template> {
  const templates = new Map<string, Template>();
  if (!existsSync(file)) return templates;
  const { isAlias, isMap, isNode, isScalar, isSeq, LineCounter, parseDocument }: typeof Yaml = createRequire(
    import.meta.url,
  )('yaml');
  const lineCounter = new LineCounter();
  // With this schema every scalar is text, so that a template may be named `2024` or `no`.
  const document = parseDocument(readText(file), { lineCounter, prettyErrors: false, schema: 'failsafe' });

  const complaints: string[] = [];
  const complain = (at: unknown, problem: string) => {
    const offset = isNode(at) ? (at.range?.[0] ?? 0) : Number(at ?? 0);
    complaints.push(text('message.store.bad_templates', { file, line: lineCounter.linePos(offset).line, problem }));
  };
  const checked = <Result>(at: unknown, check: () => Result): Result | undefined => {
    try {
      return check();
    } catch (error) {
      if (!(error instanceof StoreError)) throw error;
      complain(at, error.message);
      return undefined;
    }
  };
  const resolved = (node: unknown) => (isAlias(node) ? node.resolve(document) : node);
  const isBlank = (node: unknown) => !node || (isScalar(node) && !node.value);
  const entriesOf = (map: Yaml.YAMLMap, known?: readonly string[]) =>
    map.items.flatMap(({ key, value }) => {
      if (!known || known.includes(String(key))) return { key, name: String(key), value: resolved(value) };
      complain(key, text('phrase.yaml.unknown_key', { key: String(key), known }));
      return [];
    });

  function templateOf(entry: Yaml.YAMLMap): Template {
    const template: Template = { description: '', hint: '' };
    for (const { key, name, value } of entriesOf(entry, KEYS)) {
      const items = isSeq(value) ? value.items.map(resolved) : isBlank(value) ? [] : [value];
      const texts = items.map((item) => String(item).trim());
      if (!items.every(isScalar))
        complain(key, name === 'applies_to' ? text('phrase.yaml.wizards') : text('phrase.yaml.text', { key: name }));
      else if (name === 'description') template.description = texts.join(' ');
      else if (name === 'applies_to')
        template.appliesTo = checked(key, () => wizardsNamed(texts.flatMap((names) => names.split(','))));
      else {
        template.hint = texts.join('\n');
        checked(key, () => checkHint(template.hint, undefined));
      }
    }
    return template;
  }

  const [error] = document.errors;
  const root = document.contents;
  if (error) {
    const reason = error.message.replace(/\.$/, '');
    const mayNeedQuotes = ['BLOCK_AS_IMPLICIT_KEY', 'BAD_SCALAR_START'].includes(error.code);
    complain(error.pos[0], mayNeedQuotes ? text('phrase.yaml.syntax', { reason }) : reason);
  } else if (isMap(root)) {
    const all = entriesOf(root, ['templates'])[0]?.value;
    if (!isMap(all) && !isBlank(all)) complain(all, text('phrase.yaml.root'));
    for (const { key, name, value } of isMap(all) ? entriesOf(all) : []) {
      checked(key, () => checkTemplateName(name));
      if (isMap(value)) templates.set(name, templateOf(value));
      if (!isMap(value) || !value.has('hint')) complain(key, text('phrase.yaml.entry', { name }));
    }
  } else if (!isBlank(root)) complain(root, text('phrase.yaml.root'));

  if (complaints.length > 0) throw new StoreError('bad_templates', complaints.join('\n'));
  return templates;
}

function readText(file: string): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(file));
  } catch (error) {
    const reason = error instanceof TypeError ? text('phrase.encoding') : (error as Error).message;
    throw refusal('message.store.bad_templates.unreadable', { file, reason });
  }
}
