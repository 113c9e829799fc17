export type Value = string | number | Wording | readonly (string | Wording)[];

/** Text for people, not yet put into words: a catalogue key, and the values for its placeholders. */
export interface Wording {
  key: string;
  values?: Readonly<Record<string, Value>> | undefined;
  /** What is said if the catalogue lacks the key. */
  otherwise?: Wording | undefined;
}

/** A wording, or plain text that is shown as it is. */
export type Message = Wording | string;

/** Makes a `Wording`. `Placeholders` maps each key to the names of its placeholders, so that both are checked. */
export type Say<Placeholders extends Record<keyof Placeholders, string>> = <Key extends keyof Placeholders & string>(
  key: Key,
  ...values: [Placeholders[Key]] extends [never] ? [] : [Record<Placeholders[Key], Value>]
) => Wording;

export function say(key: string, values?: Wording['values']): Wording {
  return { key, values };
}
