import type { Status } from '../../database.js';
import { answer, type Call, caller } from '../../rpc.js';
import type { SessionState } from '../session.js';
import { FileService } from './service.js';

/** The way to a `FileService`, in this process or another. It takes one call at a time. */
export interface Client {
  readonly status: Status;
  /** What a new service needs if this one is lost, as of the last call that was answered. */
  readonly state?: SessionState | undefined;
  readonly call: Call<FileService>;
  /** Once this resolves, the file is no longer locked. */
  end(): Promise<void>;
}

/** A service in this process, where nothing can stop a statement. */
export class LocalClient implements Client {
  private readonly service = new FileService();
  readonly call = caller<FileService>((request) => answer(this.service, request));

  get status(): Status {
    return this.service.status;
  }

  async end(): Promise<void> {
    this.service.close();
  }
}
