import { textsOf } from '../catalogue/texts.js';
import { strings as builtIn, type Placeholders } from '../generated/store-strings.js';
import type { Strings } from '../index.js';

type MessageKey = Extract<keyof Placeholders, `message.${string}`>;

/** A store that cannot be used, or something that cannot be saved in it. Its message is for the user. */
export class StoreError extends Error {
  override readonly name = 'StoreError';

  constructor(
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}

/** The texts and errors of one store, in the strings that it was opened with. */
export class Messages {
  readonly text: ReturnType<typeof textsOf<Placeholders>>;

  constructor(readonly strings: Strings | undefined) {
    this.text = textsOf<Placeholders>(builtIn, strings);
  }

  /** The key of the message is `message.store.<code>[.<variant>]`. */
  error<Key extends MessageKey>(...message: Parameters<typeof this.text<Key>>): StoreError {
    return new StoreError(message[0].split('.')[2] ?? '', this.text<Key>(...message));
  }
}
