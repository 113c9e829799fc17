import type { Problem } from '../../../data-hints/index.js';
import type { Misfit } from '../../../data-hints/plan.js';
import { painter, SEVERITY_COLOURS } from '../../../render/paint.js';
import { printable } from '../../../render/prose.js';

export function problemLine({ severity, message, code }: Problem, paint = painter(false)): string {
  return `${paint(SEVERITY_COLOURS[severity], `${severity}:`)} ${printable(message)} [${code}]`;
}

export function misfitLine({ line, path, message, code }: Misfit, file: string): string {
  return printable(`${file}:${line}: ${message}${path ? ` (${path})` : ''} [${code}]`);
}
