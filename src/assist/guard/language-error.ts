/** A mistake in a language's definition, or a failure of one of its functions. What that threw is the `cause`. */
export class LanguageError extends Error {
  constructor(
    /** The dotted path to the field of the definition, such as `check` or `modes.script.start`. */
    readonly key: string,
    readonly problem: string,
    options?: ErrorOptions,
  ) {
    super(`The language's \`${key}\` ${problem}${/[.?!]$/.test(problem) ? '' : '.'}`, options);
    this.name = 'LanguageError';
  }
}
