import { existsSync, lstatSync, mkdirSync, readdirSync, renameSync } from "node:fs";
import { join } from "node:path";
import { userError } from "../../../shared/base/errors/user-error.ts";
import { isSameCode } from "../../../shared/base/text/secret-codes.ts";
import { PROPOSAL_ID, type Proposal, sealOf } from "../../../shared/home/memory/proposals/proposal.ts";
import { readResolutions, type Verdict, withResolution } from "../../../shared/home/memory/proposals/resolutions.ts";
import { readIfPresent, writeAtomically } from "../../files.ts";
import type { Home } from "../../home.ts";
import { ensureKey } from "../../secrets.ts";

/** The files under `memory/.proposals/`. Nothing in them is believed until its seal is checked. */
export interface ProposalFolder {
  /** The ids that the pending files' names claim. */
  ids(): string[];
  /** Throws unless the file is whole, sealed by us, under its own name, and not known here to be closed. */
  read(id: string): Proposal;
  add(proposal: Omit<Proposal, "seal">): void;
  /** Records a verdict in the register, and moves the file out of the pending ones. */
  close(id: string, verdict: Verdict, at: Date): void;
}

export async function openProposalFolder(home: Home): Promise<ProposalFolder> {
  const key = await ensureKey(home, "proposal_key");
  const root = plainFolder(join(home.memory, ".proposals"));
  const resolved = plainFolder(join(root, "resolved"));
  const register = join(root, ".resolved");
  const pathOf = (id: string) => join(root, `${id}.json`);

  const readRegister = () => {
    const text = readIfPresent(register) ?? "";
    const verdicts = readResolutions(key, text);
    if (verdicts) return { text, verdicts };
    throw userError("register_damaged.proposals");
  };

  return {
    ids: () => readdirSync(root).flatMap((name) => /^(.+)\.json$/.exec(name)?.[1] ?? []),
    read(id) {
      if (!PROPOSAL_ID.test(id)) throw userError("unknown_proposal.id");
      if (readRegister().verdicts.has(id) || existsSync(join(resolved, `${id}.json`)))
        throw userError("proposal_closed.id", { id });
      const stats = lstatSync(pathOf(id), { throwIfNoEntry: false });
      if (!stats) throw userError("unknown_proposal.id");
      const proposal = stats.isFile() ? parseOrNull(readIfPresent(pathOf(id))) : null;
      if (proposal?.id === id && isSameCode(String(proposal.seal), sealOf(key, proposal))) return proposal;
      throw userError("proposal_tampered.seal", { id });
    },
    add: (proposal) =>
      writeAtomically(
        pathOf(proposal.id),
        `${JSON.stringify({ ...proposal, seal: sealOf(key, proposal) }, null, 2)}\n`,
      ),
    close(id, verdict, at) {
      writeAtomically(register, withResolution(key, readRegister().text, id, verdict, at));
      renameSync(pathOf(id), join(resolved, `${id}.json`));
    },
  };
}

function plainFolder(path: string): string {
  if (lstatSync(path, { throwIfNoEntry: false })?.isDirectory() === false) throw userError("outside_memory.proposals");
  mkdirSync(path, { recursive: true, mode: 0o700 });
  return path;
}

function parseOrNull(text: string | null): Proposal | null {
  try {
    return JSON.parse(text ?? "null");
  } catch {
    return null;
  }
}
