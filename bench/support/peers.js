import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';

const peers = `${import.meta.dirname}/../peers`;

/** Loads a file of `bench/peers`. Its packages are installed there on first use. */
export function importPeer(name) {
  if (!existsSync(`${peers}/node_modules`)) execFileSync('npm', ['ci'], { cwd: peers, stdio: 'inherit' });
  return import(`../peers/${name}.js`);
}
