import { spawn } from 'node-pty';
import { expect, onTestFinished, vi } from 'vitest';
import { PROGRAM } from './cli.js';

/** Runs the command line on a pseudo-terminal, typing each turn's keys once its text has been printed. */
export async function dialogue(args, turns, cwd) {
  const env = { ...process.env, TERM: 'xterm-256color', NO_COLOR: '1' };
  const child = spawn(process.execPath, [PROGRAM, ...args], { cols: 120, rows: 30, cwd, env });
  let output = '';
  let status: number | undefined;
  child.onData((text) => (output += text));
  child.onExit(({ exitCode }) => (status = exitCode));
  onTestFinished(() => status ?? child.kill());
  const patience = { timeout: 60_000 };
  for (const [text, keys] of turns) {
    await vi.waitFor(() => expect(output).toContain(text), patience);
    output = '';
    child.write(keys);
  }
  await vi.waitFor(() => expect(status).toBeDefined(), patience);
  return { status, output };
}
