import type { Command } from "commander";
import { subscriptionActions as actions, decisionNumbered } from "../../../shared/actions/subscriptions.ts";
import { act, defineChange, HISTORY } from "../../change.ts";
import { addExamples, PARSE } from "../../flags.ts";
import { print, remark } from "../../output.ts";
import { cancellability } from "../../reports/cancellability.ts";
import { audit } from "../../reports/subs/audit.ts";
import { draft } from "../../reports/subs/draft.ts";
import { list } from "../../reports/subs/list.ts";
import { printDecision } from "../../reports/subs/parts.ts";
import { estimate, offer, savings } from "../../reports/subs/savings.ts";
import { withServices } from "../../services.ts";
import { confirmByTyping, requireTerminal } from "../../terminal.ts";
import { PRINT_EDIT } from "../memory/apply.ts";

const usage = defineChange({
  command: "usage <ref>",
  summary: "Say how much a subscription is used; its contract is drafted if it has none",
  example: "Netflix --frequency rarely --last-used 2026-03-04",
  action: actions.record_usage,
  print: ({ file, created }) => print(`Recorded in ${file}${created ? ", which was drafted from the payments" : ""}.`),
});

const decide = defineChange({
  command: "decide <ref> <decision>",
  summary: "Record what you did about a subscription",
  example: "fibre renegotiated --after-monthly 34.99",
  action: actions.record_decision,
  flags: { before: "before_monthly", after: "after_monthly" },
  print: printDecision,
});

const confirm = (subs: Command) =>
  addExamples(subs.command("confirm"), "3")
    .description("Confirm a proposed decision, at a terminal")
    .argument("<id>", "From coach subs savings", PARSE.integer)
    .action(async (id: number) => {
      requireTerminal("coach subs confirm");
      await withServices(async (services) => {
        const line = await decisionNumbered({ services }, id);
        printDecision(line);
        if (line.status !== "proposed") return print("It is confirmed already.");
        await confirmByTyping("yes", "Is this what you did?");
        await act(services, actions.settle_decision, { id, state: "confirmed" });
        printDecision(await decisionNumbered({ services }, id));
      });
    });

const reject = defineChange({
  command: "reject <id>",
  summary: "Reject a proposed decision, or take back one of yours",
  example: "3",
  action: actions.settle_decision,
  flags: { state: false },
  args: () => ({ state: "rejected" as const }),
  print: ({ id }) => print(`Decision ${id} is rejected, and counts for nothing.`),
});

const removeOffer = defineChange({
  command: "remove-offer <id>",
  summary: "Remove a recorded offer",
  example: "2",
  action: actions.remove_offer,
  print: ({ id }) => print(`Removed offer ${id}.`),
});

const letter = defineChange({
  command: "letter <ref>",
  summary: "Write a cancellation letter on this machine; no model sees it, and nothing is sent",
  example: "gym > letter.txt",
  action: actions.read_letter,
  print({ text, advice }) {
    print(text);
    remark(`\n${advice.join("\n")}`);
  },
});

const setContact = defineChange({
  command: "set",
  summary: "Record your address, email or phone; an empty value clears one",
  example: '--address "4 Mill Lane" "York YO1 7HH" --phone "01904 496000"',
  action: actions.record_contact,
  options: [...HISTORY],
  ...PRINT_EDIT,
});

/** `coach subs`: the reports on subscriptions, and the commands that record what was done about them. */
export default function addSubscriptionCommands(program: Command): void {
  const subs = addExamples(program.command("subs"), "audit");
  for (const add of [list, audit, savings, estimate, usage, offer, decide, confirm, reject, removeOffer]) add(subs);
  for (const add of [draft, cancellability, letter]) add(subs);
  const contact = subs.command("contact").description("Your details for letters, which no model sees");
  setContact(addExamples(contact, "set --email robin@example.org"));
}
