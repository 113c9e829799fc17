import {
  type Connection,
  ErrorCodes,
  type InitializeParams,
  InitializeRequest,
  type InitializeResult,
  ResponseError,
} from 'vscode-languageserver/node';

/** The protocol's order of messages, which vscode-languageserver leaves to each server. */
export class Lifecycle {
  private state: 'new' | 'running' | 'shut down' = 'new';
  private readonly cleanUps: (() => void)[] = [];

  constructor(private readonly connection: Connection) {}

  /** `start` adds the other handlers. Until then, notifications have none and so are dropped. */
  listen(start: (client: InitializeParams) => InitializeResult): void {
    const { connection } = this;
    connection.onRequest((method: string) => {
      this.checkIsRunning();
      return new ResponseError(ErrorCodes.MethodNotFound, `Unhandled method ${method}`);
    });
    connection.onInitialize((client) => {
      const result = start(client);
      this.state = 'running';
      connection.onRequest(InitializeRequest.type, () => {
        throw new ResponseError(ErrorCodes.InvalidRequest, 'The server is initialized only once.');
      });
      return result;
    });
    connection.onShutdown(() => {
      this.checkIsRunning();
      this.state = 'shut down';
      for (const cleanUp of this.cleanUps) cleanUp();
    });
    // The library would count a `shutdown` that was refused.
    connection.onExit(() => {
      if (this.state !== 'shut down') process.exit(1);
    });
    connection.listen();
  }

  /** Each request starts with this. */
  checkIsRunning(): void {
    if (this.state === 'new') throw new ResponseError(ErrorCodes.ServerNotInitialized, 'Send `initialize` first.');
    if (this.state === 'shut down') throw new ResponseError(ErrorCodes.InvalidRequest, 'The server has shut down.');
  }

  /** Makes a handler of a notification that does nothing after `shutdown`. */
  whileRunning<Params>(handle: (params: Params) => void): (params: Params) => void {
    return (params) => {
      if (this.state === 'running') handle(params);
    };
  }

  onShutdown(cleanUp: () => void): void {
    this.cleanUps.push(cleanUp);
  }
}
