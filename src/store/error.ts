import { type Placeholders, strings } from '../generated/store-strings.js';
import { textsOf } from '../toolkit.js';

export const text = textsOf<Placeholders>(strings);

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

/** The key of the message is `message.store.<code>[.<variant>]`. */
export function refusal<Key extends MessageKey>(...message: Parameters<typeof text<Key>>): StoreError {
  return new StoreError(message[0].split('.')[2] ?? '', text<Key>(...message));
}
