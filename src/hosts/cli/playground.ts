import { type Command, InvalidArgumentError, Option } from 'commander';
import { text } from '../playground/text.js';

const USUAL_PORT = 4780;

export function addPlayground(program: Command): void {
  program
    .command('playground')
    .description(text('cli.about'))
    .option('--port <number>', text('cli.port', { port: USUAL_PORT }), portOf)
    .addOption(new Option('--out <folder>', text('cli.out')).conflicts('port'))
    .action(async ({ port, out }: { port?: number; out?: string }) => {
      const { copySite, serveSite } = await import('./playground-site.js');
      // A browser keeps typed text by port, so the same one is tried first each time.
      await (out === undefined ? serveSite(port === undefined ? [USUAL_PORT, 0] : [port]) : copySite(out));
    });
}

function portOf(given: string): number {
  if (!/^\d+$/.test(given) || Number(given) > 65_535) throw new InvalidArgumentError(text('cli.port.bad'));
  return Number(given);
}
