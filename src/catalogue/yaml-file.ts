import type { ErrorObject } from 'ajv';
import { type Document, isMap, isNode, isSeq, LineCounter, parseDocument } from 'yaml';

/** @internal What ajv makes of a JSON Schema at build time. */
export interface Validator {
  (data: unknown): boolean;
  errors?: ErrorObject[] | null;
}

export interface Fault {
  line: number;
  /** The dotted path to the value at fault. It is empty for a fault in the YAML itself. */
  key: string;
  problem: string;
  /** Source text that would be right. */
  write?: string;
}

/** What is wrong, and then what to write. */
export function wordsOf({ key = '', problem, write }: Pick<Fault, 'problem' | 'write'> & { key?: string }): string {
  const words = `${key}${key && ' '}${problem}`;
  return write ? `${words}${words.endsWith('?') ? '' : '.'} Write: ${write}` : words;
}

/** @internal YAML that a JSON Schema describes, with the lines of its keys. */
export class YamlFile {
  readonly document: Document;
  readonly data: unknown;
  readonly faults: Fault[] = [];
  private readonly lines = new LineCounter();

  /** `reword` may put a schema error in better words than ajv's. */
  constructor(text: string, validate: Validator, reword: (error: ErrorObject) => string | undefined) {
    const document = parseDocument(text, { lineCounter: this.lines, prettyErrors: false });
    this.document = document;
    for (const { pos, message } of document.errors)
      this.faults.push({ line: this.lines.linePos(pos[0]).line, key: '', problem: message });
    if (this.faults.length > 0) return;
    try {
      this.data = document.toJS() ?? {};
    } catch (error) {
      // Such as aliases that expand without bound.
      this.faults.push(this.fault('', (error as Error).message));
      return;
    }
    for (const error of validate(this.data) ? [] : (validate.errors ?? [])) {
      const key = [...error.instancePath.split('/').slice(1), error.params.additionalProperty ?? []].flat().join('.');
      if (error.keyword !== 'if') this.faults.push(this.fault(key, reword(error) ?? error.message ?? error.keyword));
    }
  }

  fault(key: string, problem: string): Fault {
    return { line: this.find(key).line, key, problem };
  }

  /** Runs a check of the value at `key`, and records the message of any error that it throws as a fault. */
  check(key: string, attempt: () => unknown, reword = (message: string) => message): void {
    try {
      attempt();
    } catch (error) {
      this.faults.push(this.fault(key, reword((error as Error).message)));
    }
  }

  /** The line of the deepest node on the way to the dotted `key`, and how much of the key leads there. */
  find(key: string): { line: number; matched: number } {
    let [offset, rest] = [0, `${key}.`];
    for (let node: unknown = this.document.contents; isMap(node) || isSeq(node); ) {
      const steps = isMap(node)
        ? node.items.map((pair) => ({ name: `${pair.key}.`, start: pair.key, value: pair.value }))
        : node.items.map((item, index) => ({ name: `${index}.`, start: item, value: item }));
      const step = steps.findLast(({ name }) => rest.startsWith(name));
      if (!step || !isNode(step.start)) break;
      offset = step.start.range?.[0] ?? offset;
      rest = rest.slice(step.name.length);
      node = step.value;
    }
    return { line: this.lines.linePos(offset).line, matched: key.length + 1 - rest.length };
  }
}
