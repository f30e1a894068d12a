import { documentActions } from "../../../shared/actions/memory/documents.ts";
import { groupBy } from "../../../shared/base/collections/group.ts";
import { oneLine, plural } from "../../../shared/base/text/words.ts";
import type { Dropped, Finding } from "../../../shared/coach/documents/fields/check-claims.ts";
import type { ExtractionRequest } from "../../../shared/coach/documents/request.ts";
import { act } from "../../change.ts";
import { print, printJson, printTable, remark } from "../../output.ts";
import type { LocalServices } from "../../services.ts";

interface ExtractOptions {
  into: string;
  send?: boolean;
  create?: boolean;
  targetKind?: string;
  json?: boolean;
}

const STATUSES = { new: "new", differs: "DIFFERS", same: "same" };

/** `coach memory doc extract`. */
export async function extractDocument(services: LocalServices, doc: string, id: string, options: ExtractOptions) {
  const args = { id: doc, into: options.into, item: { id, create: options.create, kind: options.targetKind } };
  const request = await act(services, documentActions.preview_extraction, args);
  const { truncated, suspicious, blank_pages } = request;
  warnOf(request, blank_pages);
  if (!options.send) return options.json ? printJson({ sent: false, ...request }) : printDryRun(request);

  const { findings, dropped, proposal } = await act(services, documentActions.extract_document, args);
  if (!options.json) return printOutcome(findings, dropped, proposal);
  printJson({ sent: true, proposal, fields: findings, dropped, suspicious, truncated, blank_pages });
}

function warnOf({ truncated, suspicious }: ExtractionRequest, blankPages: number[]): void {
  if (truncated > 0)
    remark(`Note: the document is too long, so ${plural(truncated, "character")} at its end are left out.`);
  if (blankPages.length > 0)
    remark(`Note: these pages have next to no text, and may be scans: ${blankPages.join(", ")}.`);
  if (suspicious) {
    remark(
      "Warning: the document holds what reads like an order to a model. Each field will need its own confirmation.",
    );
  }
}

function printDryRun({ instructions, text, hidden }: ExtractionRequest): void {
  print(`=== Would be sent: instructions ===\n${instructions}\n\n=== Would be sent: document ===\n${text}\n`);
  print("=== Stays here: what was redacted ===");
  for (const [kind, found] of groupBy(hidden, (one) => one.kind)) {
    const originals = new Set(found.map((one) => oneLine(one.text)));
    print(`${kind.replace("_", " ")} (${found.length}): ${[...originals].join("; ")}`);
  }
  if (hidden.length === 0) print("Nothing.");
  print("\nNothing was sent. Redaction can miss things: read the document above, then run this again with --send.");
}

function printOutcome(findings: Finding[], dropped: Dropped[], proposal: string | null): void {
  if (findings.length > 0) {
    printTable(findings, [
      ["Field", ({ path }) => path],
      ["In memory", ({ old }) => String(old ?? "")],
      ["In the document", ({ value }) => String(value)],
      ["Status", ({ status }) => STATUSES[status]],
      ["Snippet found", ({ snippet }) => snippet],
    ]);
    print("");
  }
  for (const { path, reason } of dropped) print(`Dropped ${path}: ${reason}.`);
  if (proposal === null) print("No field is both new and borne out by the document, so nothing is proposed.");
  else print(`The memory is unchanged. Check each snippet, then run: coach memory accept ${proposal}`);
}
