import { StoreError } from '../../../store/error.js';
import { Exit, printError } from '../../io/console.js';

/** A hint that cannot be saved is an input with errors. All else is wrong usage, or a file that cannot be read. */
export async function reportingStoreErrors(work: () => unknown): Promise<void> {
  try {
    await work();
  } catch (error) {
    if (!(error instanceof StoreError)) throw error;
    for (const line of error.message.split('\n')) printError(line);
    process.exitCode = error.code === 'bad_hint' ? Exit.inputHasErrors : Exit.usage;
  }
}
