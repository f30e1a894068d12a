import { join } from "node:path";
import { compareText } from "../../../shared/base/collections/group.ts";
import { UserError, userError } from "../../../shared/base/errors/user-error.ts";
import { newCode } from "../../../shared/base/text/secret-codes.ts";
import { planChange, requireMemoryFile } from "../../../shared/home/memory/plan-change.ts";
import { type Draft, PROPOSAL_ID, type Proposal, stateOf } from "../../../shared/home/memory/proposals/proposal.ts";
import type { Verdict } from "../../../shared/home/memory/proposals/resolutions.ts";
import {
  type Consent,
  changeOf,
  checkConsent,
  type ProposalList,
  type Review,
  reviewProposal,
} from "../../../shared/home/memory/proposals/review.ts";
import type { LocalPorts } from "../../local-ports.ts";
import { withLock } from "../../lock.ts";
import { knownCategories } from "../change.ts";
import { readTrailers } from "../history/log.ts";
import { readMemoryFiles } from "../read-files.ts";
import { writeMemory } from "../store.ts";
import { openProposalFolder } from "./folder.ts";

type Local = Pick<LocalPorts, "home" | "db" | "now">;

// A model in a loop must not be able to fill the disk, or bury the proposals that matter.
const MOST_PENDING = 200;

/** Seals and stores a draft, and gives its id. No file of the memory is touched. */
export async function createProposal(
  { home, now }: Local,
  { evidence = {}, suspicious = false, ...draft }: Draft,
): Promise<string> {
  requireMemoryFile(draft.file);
  const folder = await openProposalFolder(home);
  if (folder.ids().length >= MOST_PENDING) throw userError("too_many_proposals.waiting", { count: MOST_PENDING });
  const id = `p_${newCode().slice(0, 10)}`;
  folder.add({
    id,
    created: now().toISOString(),
    base: stateOf(readMemoryFiles(home), draft.file),
    ...draft,
    evidence,
    suspicious,
  });
  return id;
}

/** The open proposals, oldest first, each held against the memory as it is now. */
export async function listProposals(ports: Local): Promise<ProposalList> {
  const [{ folder, read }, categories] = await Promise.all([openProposals(ports), knownCategories(ports)]);
  const files = readMemoryFiles(ports.home);
  const list: ProposalList = { proposals: [], skipped: [] };
  for (const id of folder.ids()) {
    try {
      list.proposals.push(reviewProposal(read(id), files, categories));
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      list.skipped.push({ id, problem: error.said });
    }
  }
  list.proposals.sort((a, b) => compareText(a.created, b.created));
  return list;
}

/** One open proposal, held against the memory as it is now. */
export async function showProposal(ports: Local, id: string): Promise<Review> {
  const { read } = await openProposals(ports);
  return reviewProposal(read(id), readMemoryFiles(ports.home), await knownCategories(ports));
}

/** Applies a proposal that a person has agreed to. `actor` says where: the CLI or the browser. */
export function acceptProposal(ports: Local, id: string, consent: Consent, actor: string): Promise<void> {
  return resolve(ports, id, "accept", async (read) => {
    const [proposal, categories] = [read(id), await knownCategories(ports)];
    await writeMemory(ports.home, (files) => {
      checkConsent(reviewProposal(proposal, files, categories), consent);
      const { writes, subject } = planChange(files, changeOf(proposal), categories);
      const { source: proposer, reason } = proposal;
      const trailers = { Proposal: `accept ${id}`, "Proposed-by": proposer };
      return { writes, subject: `accept ${id} from ${proposer}: ${subject}`, source: actor, reason, trailers };
    });
  });
}

/** Closes a proposal without applying it. One that was tampered with can be rejected too. */
export function rejectProposal(ports: Local, id: string, actor: string, reason?: string): Promise<void> {
  return resolve(ports, id, "reject", async (read) => {
    try {
      read(id);
    } catch (error) {
      if (!(error instanceof UserError && error.code === "proposal_tampered")) throw error;
    }
    const subject = `reject ${id}`;
    const trailers = { Proposal: subject };
    await writeMemory(ports.home, () => ({ writes: {}, subject, source: actor, reason, trailers }));
  });
}

// The history records the verdict with the change itself, so a crash before the register is written leaves no way to replay.
function resolve(
  ports: Local,
  id: string,
  verdict: Verdict,
  record: (read: (id: string) => Proposal) => Promise<void>,
): Promise<void> {
  return withLock(join(ports.home.root, ".proposals.lock"), async () => {
    const { folder, read } = await openProposals(ports);
    await record(read);
    folder.close(id, verdict, ports.now());
  });
}

async function openProposals({ home }: Local) {
  const folder = await openProposalFolder(home);
  const verdicts = folder.ids().length > 0 ? await readTrailers(home, "Proposal") : [];
  const closed = new Set(verdicts.map((verdict) => verdict.split(" ")[1]));
  const read = (id: string) => {
    if (PROPOSAL_ID.test(id) && closed.has(id)) throw userError("proposal_closed.id", { id });
    return folder.read(id);
  };
  return { folder, read };
}
