import { readDocumentText } from "../../../memory-sync/memory/documents.ts";
import { groupBy } from "../../../shared/base/collections/group.ts";
import { oneLine, plural } from "../../../shared/base/text/words.ts";
import { findDocument } from "../../../shared/coach/documents/catalogue.ts";
import { proposeFields } from "../../../shared/coach/documents/extract.ts";
import type { Dropped, Finding } from "../../../shared/coach/documents/fields/check-claims.ts";
import { buildRequest, type ExtractionRequest } from "../../../shared/coach/documents/request.ts";
import { findTarget } from "../../../shared/coach/documents/target.ts";
import { print, printJson, printTable, remark } from "../../output.ts";
import type { LocalServices } from "../../services.ts";

export interface ExtractOptions {
  into: string;
  send?: boolean;
  create?: boolean;
  targetKind?: string;
  json?: boolean;
}

const STATUSES = { new: "new", differs: "DIFFERS", same: "same" };

/** `coach memory doc extract`. */
export async function extractDocument(services: LocalServices, doc: string, id: string, options: ExtractOptions) {
  const { memory } = await services.view();
  const document = findDocument(memory, doc);
  const target = findTarget(memory, { type: options.into, id, create: options.create, kind: options.targetKind });
  const { text, blankPages } = await readDocumentText(services.home, document);
  const request = await buildRequest(services, text, target.type);
  warnOf(request, blankPages);
  if (!options.send) {
    return options.json ? printJson({ sent: false, ...request, blank_pages: blankPages }) : printDryRun(request);
  }

  const { findings, dropped, proposal } = await proposeFields(services, doc, request, target);
  const { truncated, suspicious } = request;
  if (!options.json) return printOutcome(findings, dropped, proposal);
  printJson({ sent: true, proposal, fields: findings, dropped, suspicious, truncated, blank_pages: blankPages });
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
