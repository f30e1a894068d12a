import { userError } from "../../base/errors/user-error.ts";
import type { Operation } from "../../home/memory/change.ts";
import type { Services } from "../../view/household/load.ts";
import { askOnce } from "../agent/ask-once.ts";
import { checkClaims, type Finding } from "./fields/check-claims.ts";
import { claimsIn } from "./reply.ts";
import type { ExtractionRequest } from "./request.ts";
import type { Target } from "./target.ts";

/**
 * Has the model read a document's fields, checks each against the text that was sent, and proposes those that the
 * memory lacks or has otherwise. `proposal` is null if there are none.
 */
export async function proposeFields(services: Services, document: string, request: ExtractionRequest, target: Target) {
  const { config, settings } = await services.view();
  const reply = await askOnce(services, config, "doc_extract", request);
  if (reply.stop === "max_tokens") throw userError("no_answer.document_cut");
  if (reply.stop === "refusal") throw userError("no_answer.document_declined");

  const { findings, dropped } = checkClaims(claimsIn(reply.text), request.text, target, settings);
  const edits = editsFor(target, findings);
  const origin = { source: `doc-extract:${document}`, reason: `Read from ${document}` };
  const draft = { file: target.file, ...edits, suspicious: request.suspicious, ...origin };
  return { findings, dropped, proposal: edits.ops.length > 0 ? await services.sidecar.createProposal(draft) : null };
}

/** The operations that would put some findings into the memory, and the snippet behind each. */
function editsFor(target: Target, findings: Finding[]): { ops: Operation[]; evidence: Record<string, string> } {
  const news = findings
    .filter(({ status }) => status !== "same")
    .map((finding) => ({ ...finding, path: target.prefix + finding.path }));
  const sets = news.map(({ path, value }): Operation => ({ op: "set", path, value }));
  return {
    ops: target.creation && findings.length > 0 ? [target.creation, ...sets] : sets,
    evidence: Object.fromEntries(news.map(({ path, snippet }) => [path, snippet])),
  };
}
