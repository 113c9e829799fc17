import { Driver } from '../driver/driver.js';
import type { RecoveryHelp } from '../driver/repair-search.js';
import type { Mode } from './definition.js';

/** A mode, with the driver for its grammar. */
export class LiveMode {
  private built: Driver | undefined;

  constructor(
    readonly name: string,
    private readonly mode: Mode,
    private readonly all: ReadonlyMap<string, LiveMode>,
    readonly help: RecoveryHelp,
  ) {}

  get driver(): Driver {
    this.built ??= new Driver(this.mode);
    return this.built;
  }

  /** The mode that one statement can be put in, and the rule that does it. */
  get escape(): { rule: string; to: LiveMode } | undefined {
    const to = this.mode.escape && this.all.get(this.mode.escape.mode);
    return to && this.mode.escape && { rule: this.mode.escape.rule, to };
  }

  get others(): LiveMode[] {
    return [...this.all.values()].filter((mode) => mode !== this);
  }
}
