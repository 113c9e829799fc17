import type { Misfit, Problem } from '../../../data-hints/index.js';
import { painter, printable, SEVERITY_COLOURS } from '../../../workbench/index.js';

export function problemLine({ severity, message, code }: Problem, paint = painter(false)): string {
  return `${paint(SEVERITY_COLOURS[severity], `${severity}:`)} ${printable(message)} [${code}]`;
}

export function misfitLine({ line, path, message, code }: Misfit, file: string): string {
  return printable(`${file}:${line}: ${message}${path ? ` (${path})` : ''} [${code}]`);
}
