import type { Finding } from '../driver/finding.js';
import type { LanguageDefinition } from './definition.js';
import type { Segment, Segments } from './segments.js';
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

  private after(statement: Statement, world: unknown): unknown {
    const memory = this.memoryOf(statement);
    if (!memory.effect) return world;
    if (!memory.step || memory.step.before !== world) memory.step = { before: world, after: memory.effect(world) };
    return memory.step.after;
  }

  final(): unknown {
    return this.before(this.segments.list.length);
  }

  /** Visits each statement that has findings. A segment that was clean in the same world costs one comparison. */
  forEachWithFindings(visit: (statement: Statement, index: number, findings: readonly Finding[]) => void): void {
    const { list } = this.segments;
    let world = this.atSegment[0];
    for (let index = 0; index < list.length; index++) {
      const segment = list[index] as Segment;
      if (segment.clean && segment.clean.before === world) {
        world = segment.clean.after;
        continue;
      }
      const before = world;
      let isClean = true;
      for (const statement of segment.statements) {
        const findings = this.findings(statement, world);
        if (findings.length > 0) visit(statement, index, findings);
        isClean &&= findings.length === 0 && !this.memoryOf(statement).checked?.usedFinal;
        world = this.after(statement, world);
      }
      segment.clean = isClean ? { before, after: world } : undefined;
    }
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
    const segment = this.segments.at(index);
    if (!until && segment.clean && segment.clean.before === world) return segment.clean.after;
    for (const statement of segment.statements) {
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
