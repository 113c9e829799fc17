import { runsOf } from './prose.js';

const STYLES = {
  bold: [1, 22],
  dim: [2, 22],
  underline: [4, 24],
  inverse: [7, 27],
  red: [31, 39],
  green: [32, 39],
  yellow: [33, 39],
  blue: [34, 39],
  magenta: [35, 39],
  cyan: [36, 39],
} as const;

export type Style = keyof typeof STYLES;
export type Paint = (style: Style, text: string) => string;

export function painter(colours: boolean): Paint {
  return (style, text) => (colours && text ? `\x1b[${STYLES[style][0]}m${text}\x1b[${STYLES[style][1]}m` : text);
}

export const SEVERITY_COLOURS = { error: 'red', warning: 'yellow', info: 'blue' } as const;

/** Catalogue prose, made safe to print, with its code in colour. */
export function prose(text: string, paint: Paint): string {
  return runsOf(text)
    .map((run) => (run.isCode ? paint('cyan', `\`${run.text}\``) : run.text))
    .join('');
}
