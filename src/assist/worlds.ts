import type { Finding } from '../driver/finding.js';
import type { LanguageDefinition } from './definition.js';
import type { Segments } from './segments.js';
import type { Statement } from './statement.js';

/** What one statement did to, and found in, the world that it last saw. */
interface Memory {
  effect: ((world: unknown) => unknown) | undefined;
  step?: { before: unknown; after: unknown };
  checked?: { world: unknown; usedFinal: boolean; finalWorld: unknown; findings: readonly Finding[] };
}

/** Carries what statements declare on to those after them, and redoes only the work that an edit outdates. */
export class Worlds {
  /** The world at the start of each segment. Only the first `known` hold. */
  private readonly atSegment: unknown[];
  private known = 1;
  private readonly memories = new WeakMap<Statement, Memory>();

  constructor(
    private readonly definition: LanguageDefinition<unknown, unknown>,
    private readonly segments: Segments,
    initial: unknown,
  ) {
    this.atSegment = [initial];
  }

  forgetFrom(segment: number): void {
    this.known = Math.min(this.known, segment + 1);
  }

  /** The world that `statement`, in the segment at `index`, starts from. */
  before(index: number, statement?: Statement): unknown {
    for (; this.known <= index; this.known++) this.atSegment[this.known] = this.through(this.known - 1);
    return statement ? this.through(index, statement) : this.atSegment[index];
  }

  after(statement: Statement, world: unknown): unknown {
    const memory = this.memoryOf(statement);
    if (!memory.effect) return world;
    if (!memory.step || memory.step.before !== world) memory.step = { before: world, after: memory.effect(world) };
    return memory.step.after;
  }

  final(): unknown {
    return this.before(this.segments.list.length);
  }

  /** Syntax errors and the language's own findings, in the statement's offsets as typed. */
  findings(statement: Statement, world: unknown): readonly Finding[] {
    const memory = this.memoryOf(statement);
    const { checked } = memory;
    if (checked && checked.world === world && (!checked.usedFinal || checked.finalWorld === this.final()))
      return checked.findings;

    let usedFinal = false;
    const finalWorld = () => {
      usedFinal = true;
      return this.final();
    };
    const findings = [...statement.errors, ...this.check(statement, world, finalWorld)];
    memory.checked = { world, usedFinal, finalWorld: usedFinal ? this.final() : undefined, findings };
    return findings;
  }

  private check(statement: Statement, world: unknown, finalWorld: () => unknown): Finding[] {
    const { walk } = statement;
    if (!walk.sound || !this.definition.check) return [];
    const found = [...this.definition.check(statement.parsed(), world, finalWorld)];
    if (walk.draft.isAsTyped) return found;

    const mapped = found.map((finding) => ({
      ...finding,
      ...walk.draft.toTyped(finding),
      fixes: (finding.fixes ?? []).map(({ title, edits }) => ({ title, edits: walk.draft.editsToTyped(edits) })),
    }));
    // Text that a syntax error already points at gets no second diagnostic.
    return mapped.filter(({ from, to }) => !statement.errors.some((error) => from < error.to && error.from < to));
  }

  private through(index: number, until?: Statement): unknown {
    let world = this.atSegment[index];
    if (!this.definition.effect) return world;
    for (const statement of this.segments.at(index).statements) {
      if (statement === until) break;
      world = this.after(statement, world);
    }
    return world;
  }

  private memoryOf(statement: Statement): Memory {
    let memory = this.memories.get(statement);
    if (!memory) {
      memory = { effect: statement.range && this.definition.effect?.(statement.parsed()) };
      this.memories.set(statement, memory);
    }
    return memory;
  }
}
