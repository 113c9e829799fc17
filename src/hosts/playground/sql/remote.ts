import type { Schema } from '../../../sql/index.js';
import type { Call, Reply, Service } from './protocol.js';

/** The page's side of the database, which lives in a worker so that a slow statement cannot freeze the editor. */
export class RemoteDatabase {
  schema: Schema | undefined;
  inTransaction = false;
  private readonly worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  private readonly failed = new Promise<Reply>((resolve) => {
    this.worker.onerror = ({ message, type }) => resolve({ error: message ?? type });
  });
  private leash = '';

  /** One call at a time. */
  async call<Name extends keyof Service>(
    name: Name,
    ...given: Parameters<Service[Name]>
  ): Promise<ReturnType<Service[Name]>> {
    this.leash = URL.createObjectURL(new Blob());
    const replied = new Promise<Reply>((resolve) => {
      this.worker.onmessage = ({ data }) => resolve(data);
    });
    this.worker.postMessage({ name, given, leash: this.leash } satisfies Call<Name>);
    const { value, error, schema, status } = await Promise.race([replied, this.failed]);
    this.stop();
    if (error !== undefined) throw new Error(error);
    this.schema = schema ?? this.schema;
    this.inTransaction = status?.inTransaction ?? false;
    return value as ReturnType<Service[Name]>;
  }

  stop(): void {
    URL.revokeObjectURL(this.leash);
  }
}
