import { element } from '../io/dom.js';
import { save, saved } from './storage/saved.js';

/** Radio buttons that look like one switch, and whose value is kept under `key`. `choices` has each value's label. */
export function savedSwitch<Value extends string>(
  key: string,
  label: string,
  choices: Record<Value, string>,
  onChange: (value: Value) => void,
) {
  const values = Object.keys(choices) as [Value, ...Value[]];
  const get = () => values.find((value) => value === saved(key)) ?? values[0];
  /** It does not call `onChange`. */
  function set(wanted: Value): void {
    save(key, wanted);
    for (const input of dom.querySelectorAll('input')) input.checked = input.value === wanted;
  }
  const labels = values.map((value) => {
    const input = element('input', { type: 'radio', name: key, value, checked: value === get() });
    input.onchange = () => {
      set(value);
      onChange(value);
    };
    return element('label', {}, input, choices[value]);
  });
  const dom = element('div', { className: 'switch', role: 'radiogroup', ariaLabel: label }, ...labels);
  return { dom, get, set };
}
