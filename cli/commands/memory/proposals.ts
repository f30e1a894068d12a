import type { Command } from "commander";
import { folderActions } from "../../../memory-sync/memory/actions.ts";
import { listProposals, showProposal } from "../../../memory-sync/memory/proposals/proposals.ts";
import { oneLine } from "../../../shared/base/text/words.ts";
import type { Review } from "../../../shared/home/memory/proposals/review.ts";
import { checkConsent } from "../../../shared/home/memory/proposals/review.ts";
import { act, defineChange } from "../../change.ts";
import { addSubcommand } from "../../flags.ts";
import { print, printJson, remark } from "../../output.ts";
import { withServices } from "../../services.ts";
import { confirmByTyping, requireTerminal } from "../../terminal.ts";
import { reading, SOURCE } from "./apply.ts";

type AcceptOptions = { confirmField: string[]; force?: boolean; dropComments?: boolean };

const reject = defineChange({
  command: "reject <id>",
  summary: "Close a proposal without applying it",
  example: "p_0a1b2c3d4e",
  action: folderActions.reject_proposal,
  options: SOURCE,
  print: ({ rejected }) => print(`${rejected} is rejected.`),
});

export function addProposalCommands(memory: Command): void {
  reading(memory, "proposals", "Show the changes that wait for your decision").action(list);

  addSubcommand(memory, "accept <id>", "Apply a proposal, after showing it; only at a terminal", "p_0a1b2c3d4e")
    .option(
      "--confirm-field <path>",
      "confirm one field of a suspicious proposal; repeat for each",
      (path, paths: string[]) => [...paths, path],
      [],
    )
    .option("--force", "apply it although its file has changed since")
    .option("--drop-comments", "let it remove comments")
    .option("--source <name>", "who accepts, for the history", "cli")

    .action(accept);

  reject(memory);
}

async function list({ json }: { json?: boolean }): Promise<void> {
  const { proposals: open, skipped } = await withServices(listProposals);
  for (const { id, problem } of skipped) remark(`Skipped ${oneLine(id)}.json: ${problem}`);
  if (json) return printJson(open);
  print(open.map(describe).join("\n\n") || "No proposal is waiting.");
}

async function accept(id: string, options: AcceptOptions): Promise<void> {
  requireTerminal("coach memory accept");
  const { confirmField, force, dropComments } = options;
  await withServices(async (services) => {
    const review = await showProposal(services, id);
    const consent = { seen: review.seen, confirmedFields: confirmField, force, dropComments };
    print(`${describe(review)}\n\n${review.diff}`);
    checkConsent(review, consent);
    await confirmByTyping("accept", "Apply this change?");
    await act(services, folderActions.accept_proposal, { id, ...consent }, options);
    print(`${review.file} is changed. \`coach memory history\` shows how to take it back.`);
  });
}

// Each text of the proposer's is kept to one line, so that none can pass for a field or for our own words.
function describe({ id, file, source, created, reason, status, problem, suspicious, fields }: Review): string {
  const show = (value: unknown) => (value === null ? "nothing" : JSON.stringify(value));
  return [
    `${id}  ${file}  from ${source}, ${created.slice(0, 10)}${status === "pending" ? "" : `  (${status})`}`,
    `  Reason given: ${show(reason)}`,
    ...(problem ? [`  ${oneLine(String(problem))}`] : []),
    ...(suspicious ? ["  Its author had read instruction-like text. Check every field."] : []),
    ...(fields.length === 0 && !problem ? ["  It would change nothing."] : []),
    ...fields.flatMap(({ path, before, after, snippet }) => [
      `  ${oneLine(path)}: ${show(before)} → ${show(after)}`,
      ...(snippet ? [`    read from ${show(snippet)}`] : []),
    ]),
  ].join("\n");
}
