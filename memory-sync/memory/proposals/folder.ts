import { existsSync, lstatSync, mkdirSync, readdirSync, renameSync } from "node:fs";
import { join } from "node:path";
import { userError } from "../../../shared/base/errors/user-error.ts";
import { isSameCode } from "../../../shared/base/text/secret-codes.ts";
import { PROPOSAL_ID, type Proposal, sealOf } from "../../../shared/home/memory/proposals/proposal.ts";
import { readResolutions, type Verdict, withResolution } from "../../../shared/home/memory/proposals/resolutions.ts";
import { readIfPresent, writeAtomically } from "../../files.ts";
import type { Home } from "../../home.ts";
import { ensureKey } from "../../secrets.ts";

/** Opens the files under `memory/.proposals/`. Nothing in them is believed until its seal is checked. */
export async function openProposalFolder(home: Home) {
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
    /** The ids in the names of the pending files, which are not checked yet. */
    ids: () => readdirSync(root).flatMap((name) => /^(.+)\.json$/.exec(name)?.[1] ?? []),
    /** Throws unless the file is whole, has our seal, is named after its id, and is not closed in the register. */
    read(id: string): Proposal {
      if (!PROPOSAL_ID.test(id)) throw userError("unknown_proposal.id");
      if (readRegister().verdicts.has(id) || existsSync(join(resolved, `${id}.json`)))
        throw userError("proposal_closed.id", { id });
      const stats = lstatSync(pathOf(id), { throwIfNoEntry: false });
      if (!stats) throw userError("unknown_proposal.id");
      const proposal = stats.isFile() ? parseOrNull(readIfPresent(pathOf(id))) : null;
      if (proposal?.id === id && isSameCode(String(proposal.seal), sealOf(key, proposal))) return proposal;
      throw userError("proposal_tampered.seal", { id });
    },
    add(proposal: Omit<Proposal, "seal">): void {
      const sealed = { ...proposal, seal: sealOf(key, proposal) };
      writeAtomically(pathOf(proposal.id), `${JSON.stringify(sealed, null, 2)}\n`);
    },
    /** Records a verdict in the register, and moves the file out of the pending ones. */
    close(id: string, verdict: Verdict, at: Date): void {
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
