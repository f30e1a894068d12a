import type { Command } from "commander";
import { parseLimit } from "../limit.ts";

export default function addReviewCommand(program: Command): void {
  program
    .command("review")
    .argument("[id]", "a question, by one of its transactions")
    .argument("[answer]", "its answer")
    .option("--limit <count>", "how many questions of each sort", parseLimit, 20)
    .option("--list", "print the list and ask nothing")
    .option("--json", "print JSON")
    .addHelpText("after", "\nExamples:\n  coach review --list --limit 50\n  coach review 412 income")
    .action(async (id: string | undefined, answer: string | undefined, options) => {
      const { answerOne, review } = await import("../review/run.ts");
      await (id === undefined ? review(options) : answerOne(id, answer));
    });
}
