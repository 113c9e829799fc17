import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** Deletes the declarations that no entry point leads to. Some of them name packages that users do not have. */
export function pruneDeclarations(): void {
  const { exports } = JSON.parse(readFileSync('package.json', 'utf8'));
  const reached = new Set(
    Object.values<{ types?: string }>(exports).flatMap(({ types }) => (types ? join(types) : [])),
  );
  for (const file of reached) {
    const text = existsSync(file) ? readFileSync(file, 'utf8') : '';
    for (const [, path] of text.matchAll(/['"](\.\.?\/[^'"]*)\.js['"]/g))
      reached.add(join(dirname(file), `${path}.d.ts`));
  }
  for (const name of readdirSync('dist', { recursive: true, encoding: 'utf8' }))
    if (name.endsWith('.d.ts') && !reached.has(join('dist', name))) rmSync(join('dist', name));
}
