import { isSameCode } from "../../../base/text/secret-codes.ts";
import { macOf } from "./proposal.ts";

// One line for each closed proposal: `id verdict time mac`. Each MAC covers the line before, so none can be changed
// or taken from the middle unnoticed. Taking the last ones is caught by the history, which records them too.

export type Verdict = "accept" | "reject";

/** The verdicts in the register by proposal, or null if its chain is broken. */
export function readResolutions(key: string, register: string): Map<string, Verdict> | null {
  const verdicts = new Map<string, Verdict>();
  let previous = "";
  for (const line of linesOf(register)) {
    const [id = "", verdict, time, mac] = line.split(" ");
    if (!isSameCode(mac, macOf(key, "resolution", previous, id, verdict, time))) return null;
    verdicts.set(id, verdict as Verdict);
    previous = line;
  }
  return verdicts;
}

/** The register with one more line. */
export function withResolution(key: string, register: string, id: string, verdict: Verdict, at: Date): string {
  const lines = linesOf(register);
  const time = at.toISOString();
  const mac = macOf(key, "resolution", lines.at(-1) ?? "", id, verdict, time);
  return [...lines, `${id} ${verdict} ${time} ${mac}`, ""].join("\n");
}

function linesOf(register: string): string[] {
  return register.split(/\r?\n/).filter((line) => line !== "");
}
