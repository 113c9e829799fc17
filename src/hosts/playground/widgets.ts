import type { Severity } from '../../index.js';
import { type Child, element, prose } from '../io/dom.js';

/** A titled part of a tab. `name` is its area in the tab's grid. */
export function card(name: string, title: string, tools: Child[], ...content: Child[]): HTMLElement {
  const bar = element('div', { className: 'bar' }, element('h2', {}, title), ...tools);
  const section = element('section', { className: `card card-${name}`, ariaLabel: title }, bar, ...content);
  section.style.gridArea = name;
  return section;
}

/** Content that scrolls within its card, by keyboard too. */
export function pane(className = ''): HTMLElement {
  return element('div', { className: `pane ${className}`, tabIndex: 0 });
}

/** A double click, or a key that is held down, presses it once. Nor does it press a button that has just appeared. */
export function button(label: string, act: () => void, properties: Partial<HTMLButtonElement> = {}): HTMLButtonElement {
  const onclick = ({ detail }: MouseEvent) => {
    if (detail < 2) act();
  };
  const onkeydown = (event: KeyboardEvent) => {
    if (event.repeat && event.key === 'Enter') event.preventDefault();
  };
  return element('button', { type: 'button', onclick, onkeydown, ...properties }, ...prose(label));
}

const MODIFIERS = /Mac|iP/.test(navigator.platform) ? { Mod: '⌘', Alt: '⌥' } : { Mod: 'Ctrl ', Alt: 'Alt ' };

/** Shows the shortcut of a button: Enter with a modifier. */
export function keyHint(modifier: keyof typeof MODIFIERS): HTMLElement {
  return element('kbd', { ariaHidden: 'true' }, `${MODIFIERS[modifier]}↵`);
}

export function note(kind: Severity | 'quiet' | 'success', message: string): HTMLElement {
  return element('p', { className: `note note-${kind}` }, ...prose(message));
}

interface Switch<Value> {
  dom: HTMLElement;
  value: Value;
}

/** Radio buttons that look like one switch. Setting `value` does not call `onChange`. */
export function switchOf<Value extends string>(
  label: string,
  choices: Record<Value, string>,
  onChange: (value: Value) => void,
): Switch<Value> {
  const inputs = (Object.keys(choices) as Value[]).map((value, index) =>
    element('input', { type: 'radio', name: label, value, checked: index === 0, onchange: () => onChange(value) }),
  );
  const labels = inputs.map((input) => element('label', {}, input, choices[input.value as Value]));
  return {
    dom: element('div', { className: 'switch', role: 'radiogroup', ariaLabel: label }, ...labels),
    get value() {
      return inputs.find(({ checked }) => checked)?.value as Value;
    },
    set value(wanted) {
      for (const input of inputs) if (input.value === wanted) input.checked = true;
    },
  };
}

/** A value of more characters than this wraps. */
const LONGEST_LINE = 60;

export interface Cell {
  text: string;
  kind?: 'number' | 'null' | undefined;
}

export function grid(columns: readonly { name: string; detail?: string }[], rows: readonly Cell[][]): HTMLElement {
  const heads = columns.map(({ name, detail }, index) => {
    const isNumeric = rows.some((row) => row[index]?.kind === 'number') && rows.every((row) => row[index]?.kind);
    const className = isNumeric ? 'number' : '';
    return element('th', { scope: 'col', className }, name, detail && element('small', {}, detail));
  });
  const body = rows.map((row) => {
    const cells = row.map(({ text, kind = '' }, index) =>
      element(
        'td',
        { className: `${kind} ${heads[index]?.className} ${text.length > LONGEST_LINE ? 'long' : ''}` },
        text,
      ),
    );
    return element('tr', {}, ...cells);
  });
  return element('table', {}, element('thead', {}, element('tr', {}, ...heads)), element('tbody', {}, ...body));
}

/** A button that opens the browser's file picker, after the hidden input that it needs. */
export function filePicker(label: string, title: string, onPick: (file: File) => void): HTMLElement[] {
  const picker = element('input', { type: 'file', hidden: true });
  picker.onchange = () => {
    const [file] = picker.files ?? [];
    // Otherwise the same file could not be picked again.
    picker.value = '';
    if (file) onPick(file);
  };
  return [picker, button(label, () => picker.click(), { title })];
}

export function downloadFile(name: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  element('a', { href, download: name }).click();
  URL.revokeObjectURL(href);
}
