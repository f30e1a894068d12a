import { z } from "zod";
import { message } from "../base/messages/message.ts";
import { acceptCommand, type Draft } from "../home/memory/proposals/proposal.ts";
import type { WritingContext } from "./define-tool.ts";
import { proposalId, wording } from "./fields.ts";

const NEXT_STEP = message("propose.next_step");

/** What a tool that proposes gives back. It says nothing of the memory's content. */
export const proposalResult = z.object({
  proposal_id: proposalId,
  accept_command: wording.describe("coach memory accept, and the id"),
  review_url: wording.optional().describe("Where the user can review it, when the web app is running"),
  suspicious: z.boolean().describe("Whether the user will have to confirm each field"),
  next_step: wording.describe(String(NEXT_STEP)),
});

/** Stores a proposal on behalf of a tool's caller. The memory changes only if the owner accepts it. */
export async function proposeForModel(
  { inbox, session, lens }: WritingContext,
  draft: Pick<Draft, "file" | "ops" | "reason">,
): Promise<z.infer<typeof proposalResult>> {
  const { suspicious } = session;
  const id = await inbox.createProposal({
    ...draft,
    suspicious,
    source: lens.audience === "model" ? "coach-llm" : "user",
  });
  session.proposals.push(id);
  return { proposal_id: id, accept_command: acceptCommand(id), suspicious, next_step: NEXT_STEP };
}
