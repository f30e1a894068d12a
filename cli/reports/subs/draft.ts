import { print, printTable } from "../../output.ts";
import { defineReport } from "../report.ts";
import { spaced } from "../wording.ts";
import { nameCell, printNextSteps } from "./parts.ts";

export const draft = defineReport({
  command: "draft",
  tool: "contracts_draft",
  summary: "Propose a contract file for each subscription that has none",
  example: "--series rec_5d41402abc",
  print({ proposals, question, skipped, next_steps }) {
    if (proposals.length > 0) {
      printTable(proposals, [
        ["Contract", nameCell],
        ["To review and accept", ({ accept_command }) => accept_command],
        ["", ({ already_proposed }) => (already_proposed ? "proposed before" : "")],
      ]);
    }
    if (question) print(`\nA question on the terms that payments do not tell: ${question.accept_command}`);
    for (const { name, reason } of skipped) print(`Skipped ${name}: ${spaced(reason)}.`);
    printNextSteps(next_steps);
  },
});
