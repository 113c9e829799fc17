import {
  type ClientCapabilities,
  type CodeAction,
  CodeActionKind,
  type CodeActionParams,
  type Command,
  DiagnosticSeverity,
  type Diagnostic as LspDiagnostic,
  type WorkspaceEdit,
} from 'vscode-languageserver/node';
import type { Diagnostic, Edit, Range, Strings } from '../../index.js';
import { bySeverity, type Lines, MOST_DIAGNOSTICS, printable, textWith } from '../../workbench/index.js';
import type { OpenFile } from './open-file.js';

const SEVERITIES = {
  error: DiagnosticSeverity.Error,
  warning: DiagnosticSeverity.Warning,
  info: DiagnosticSeverity.Information,
} as const;

export function diagnosticsOf(file: OpenFile, source: string, strings: Strings | undefined): LspDiagnostic[] {
  const all = file.diagnostics();
  const ordered = all.length > MOST_DIAGNOSTICS ? bySeverity(all) : all;
  const shown = ordered.slice(0, MOST_DIAGNOSTICS);
  const next = ordered[MOST_DIAGNOSTICS];
  if (next) {
    const message = textWith(strings)('cli.lsp.more_diagnostics', { count: all.length - shown.length });
    shown.push({ ...next, code: 'more', severity: 'info', message });
  }
  return shown.map((diagnostic) => converted(diagnostic, file, source));
}

function converted(diagnostic: Diagnostic, file: OpenFile, source: string): LspDiagnostic {
  const { code, severity, message } = diagnostic;
  return {
    range: file.lines.range(diagnostic),
    severity: SEVERITIES[severity],
    code,
    source,
    message: printable(message),
  };
}

/** A client that takes no edits in a code action gets this command, whose one argument is the edit. */
export const fixCommand = (source: string) => `${source}.fix`;

export function quickFixes(
  file: OpenFile,
  { range, context }: CodeActionParams,
  client: ClientCapabilities,
  source: string,
): (CodeAction | Command)[] {
  const kind = CodeActionKind.QuickFix;
  if (context.only && !context.only.some((wanted) => wanted === kind || wanted === CodeActionKind.Empty)) return [];

  // Some clients ask with the cursor's range, but name all the diagnostics of its line.
  const named = new Set(context.diagnostics.map((own) => `${own.code} ${file.lines.offsetAt(own.range.start)}`));
  const asked = file.lines.offsets(range);
  const isAsked = ({ code, from, to }: Range & { code: string }) =>
    (from <= asked.to && asked.from <= to) || named.has(`${code} ${from}`);

  const { codeActionLiteralSupport, isPreferredSupport } = client.textDocument?.codeAction ?? {};
  return file
    .diagnostics()
    .filter(isAsked)
    .slice(0, MOST_DIAGNOSTICS)
    .flatMap((diagnostic) =>
      diagnostic.fixes.map((fix): CodeAction | Command => {
        const [title, edit] = [printable(fix.title), workspaceEdit([[file.source, file.forEditor(fix.edits)]], client)];
        if (!codeActionLiteralSupport) return { title, command: fixCommand(source), arguments: [edit] };
        const isPreferred = isPreferredSupport && diagnostic.fixes.length === 1;
        return {
          title,
          kind,
          edit,
          diagnostics: [converted(diagnostic, file, source)],
          ...(isPreferred && { isPreferred }),
        };
      }),
    );
}

/** A file that the editor does not have open has no version. */
export type EditedText = { uri: string; version: number | null; lines: Lines };

export function workspaceEdit(
  all: readonly (readonly [EditedText, readonly Edit[]])[],
  { workspace }: ClientCapabilities,
): WorkspaceEdit {
  const documentChanges = all.map(([{ uri, version, lines }, own]) => ({
    textDocument: { uri, version },
    edits: own.map((edit) => ({ range: lines.range(edit), newText: edit.insert })),
  }));
  return workspace?.workspaceEdit?.documentChanges
    ? { documentChanges }
    : { changes: Object.fromEntries(documentChanges.map(({ textDocument, edits }) => [textDocument.uri, edits])) };
}
