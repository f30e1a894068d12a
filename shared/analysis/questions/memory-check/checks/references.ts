import { GROUPS, groupOf } from "../../../../base/categories/tree.ts";
import { message } from "../../../../base/messages/message.ts";
import { accountMentions } from "../../../../home/memory/account-mentions.ts";
import { textOf } from "../../../../home/memory/files.ts";
import type { Memory } from "../../../../home/memory/memory.ts";
import type { MemoryProblem } from "../../../../home/memory/problems.ts";
import { brokenReferences } from "../../../../home/memory/references.ts";
import { accountNamed } from "../../../../ledger/store/accounts.ts";
import { aboutFile, type Check, type Finding, findingsIn, isBroken } from "../finding.ts";

// The file or folder that defines each kind of name. While it is broken, every reference to it would seem wrong.
const DEFINED_IN: Record<string, string> = {
  unknown_event: "events.",
  unknown_member: "household.yaml",
  unknown_asset: "assets.yaml",
  unknown_liability: "liabilities/",
};

/** Names of things that do not exist, and events that nothing names. */
export const checkReferences: Check = ({ memory, categories, view }) => {
  const broken = brokenReferences(memory, categories)
    .filter(({ code }) => !DEFINED_IN[code] || !isBroken(memory, DEFINED_IN[code]))
    .map((problem) => graded(problem, view !== null));
  return [...broken, ...unusedEvents(memory)];
};

function graded(problem: MemoryProblem, knowsOwnCategories: boolean): Finding {
  if (problem.code !== "unknown_category") return { level: "warning", ...problem };
  const name = String(problem.message.values.name);
  if (!knowsOwnCategories && name.includes(".") && GROUPS.includes(groupOf(name))) {
    return { level: "warning", ...problem, message: message("finding.own_category", { name }) };
  }
  return { level: problem.file === "household.yaml" ? "warning" : "error", ...problem };
}

function unusedEvents(memory: Memory): Finding[] {
  if (isBroken(memory, "categorization.yaml")) return [];
  const used = new Set(memory.annotations.map(({ event }) => event));
  const lines = textOf(memory.files, "events.md").split("\n");

  return memory.events
    .filter(({ id, status }) => !used.has(id) && status !== "planned")
    .map(({ id, prose }): Finding => {
      if (prose === undefined) return findingsIn(memory, "events.yaml").note(`events[${id}]`, "unused_event.finding");
      const line = 1 + lines.findIndex((text) => /^\uFEFF?## +(\S+)\s*$/.exec(text)?.[1] === id);
      return { ...aboutFile("note", "events.md", message("unused_event.finding")), line, path: id };
    });
}

/** Names of accounts that the ledger does not have. */
export const checkAccounts: Check = ({ memory, view }) => {
  if (!view) return [];
  // A loan's own account has a warning of its own, in the loans' reports.
  return accountMentions(memory)
    .filter(({ path, name }) => path !== "account" && !accountNamed(view.accounts, name))
    .map(({ file, path, name }) =>
      findingsIn(memory, file).warning(
        path,
        path.startsWith("attribution") ? "attribution_unknown_account.finding" : "unknown_account.finding",
        { name },
      ),
    );
};
