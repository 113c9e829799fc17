import type { Failure, QueryOptions } from '../../database.js';
import { type Messages, say } from '../../messages.js';
import { makeTemporaryFolder, removeTemporaryFolder } from '../../node/temporary-folder.js';
import { errorWording } from '../errors.js';
import { type Client, ProcessEnded } from './service.js';

/**
 * A second process, which sees what the database's own connection sees and cannot write. Only killing a process stops a
 * query, and killing this one loses no open transaction.
 */
export class Viewer {
  private child: { client: Client; folder: string } | undefined;
  private isOpen = false;

  constructor(private readonly messages: Messages) {}

  /** Does `work` on a view of what `own` sees. The time that it takes to open the view is not counted. */
  async use<T>(
    own: Client,
    work: (client: Client) => Promise<T>,
    { signal, milliseconds }: Partial<QueryOptions>,
  ): Promise<T | Failure> {
    const { messages } = this;
    const { client, folder } = await this.started();
    if (signal?.aborted) return messages.failure(say('message.database.stopped'));
    const kill = () => void client.end();
    let timer: NodeJS.Timeout | undefined;
    let isLate = false;
    signal?.addEventListener('abort', kill);
    try {
      if (!this.isOpen) await client.call('openView', await own.call('view', folder), messages.strings);
      this.isOpen = true;
      if (milliseconds !== undefined)
        timer = setTimeout(() => {
          isLate = true;
          kill();
        }, milliseconds);
      return await work(client);
    } catch (error) {
      await this.end();
      if (signal?.aborted) return messages.failure(say('message.database.stopped'));
      if (isLate) return messages.failure(say('message.database.out_of_time'));
      return messages.failure(error instanceof ProcessEnded ? say('message.database.crashed') : errorWording(error));
    } finally {
      clearTimeout(timer);
      signal?.removeEventListener('abort', kill);
    }
  }

  /** Lets go of the files, before the database's own connection does anything that may change them. */
  async release(): Promise<void> {
    if (!this.isOpen) return;
    this.isOpen = false;
    await this.child?.client.call('close').catch(() => this.end());
  }

  async end(): Promise<void> {
    const { child } = this;
    [this.child, this.isOpen] = [undefined, false];
    await child?.client.end();
    if (child) removeTemporaryFolder(child.folder);
  }

  private async started() {
    if (this.child) return this.child;
    const { ChildClient } = await import('./child-client.js');
    const folder = makeTemporaryFolder();
    this.child = { client: new ChildClient(folder), folder };
    return this.child;
  }
}
