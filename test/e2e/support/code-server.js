import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { program } from './browsers.js';

const SETTINGS = {
  'chat.disableAIFeatures': true,
  'extensions.autoCheckUpdates': false,
  'extensions.ignoreRecommendations': true,
  'files.autoSave': 'off',
  'git.enabled': false,
  'remote.autoForwardPorts': false,
  'security.workspace.trust.startupPrompt': 'never',
  'telemetry.telemetryLevel': 'off',
  'workbench.startupEditor': 'none',
};

/** VS Code on loopback, with the `.vsix` files installed, and with no marketplace. All that it writes is in `home`. */
export async function startCodeServer(home, extensions) {
  const path = program('CODE_SERVER', 'code-server');
  // Its own Node comes first.
  const PATH = dirname(path) + delimiter + process.env.PATH;
  const env = { PATH, HOME: home, EXTENSIONS_GALLERY: '{}' };
  const folders = ['--user-data-dir', join(home, 'data'), '--extensions-dir', join(home, 'extensions')];
  mkdirSync(join(home, 'data/User'), { recursive: true });
  writeFileSync(join(home, 'data/User/settings.json'), JSON.stringify(SETTINGS));
  execFileSync(path, [...folders, ...extensions.flatMap((file) => ['--install-extension', file])], { env });

  const flags = '--bind-addr 127.0.0.1:0 --auth none --disable-telemetry --disable-update-check --disable-proxy';
  const server = spawn(path, [...folders, ...flags.split(' ')], {
    env,
    detached: true,
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const ended = once(server, 'exit');
  const stop = () => process.kill(-server.pid, 'SIGKILL') && ended;
  for await (const line of createInterface(server.stdout)) {
    const [address] = /http:\/\/127\.0\.0\.1:\d+/.exec(line) ?? [];
    if (!address) continue;
    server.stdout.resume();
    return { address, stop };
  }
  throw new Error('code-server did not start.');
}
