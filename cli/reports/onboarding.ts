import { groupBy } from "../../shared/base/collections/group.ts";
import type { ToolResult } from "../../shared/tools/registry.ts";
import { print } from "../output.ts";
import { defineReport } from "./report.ts";

type Gap = ToolResult<"onboarding_status">["steps"][number]["gaps"][number];

export default defineReport({
  command: "onboarding",
  tool: "onboarding_status",
  example: "--json",
  print({ done, total, steps }) {
    print(`${done} of ${total} steps are done.\n`);
    for (const [index, { title, status, gaps }] of steps.entries()) {
      print(`${index + 1}. ${title}: ${status === "todo" ? "to do" : status}`);
      for (const [message, alike] of groupBy(gaps, (gap) => gap.message)) printGaps(message, alike);
      if (gaps[0]) print(`   Next: ${gaps[0].command}`);
    }
    if (done < total) print("\nReplace the words in capitals. With --json, every gap has its own command.");
  },
});

function printGaps(message: string, gaps: Gap[]): void {
  const count = gaps[0]?.count;
  print(`   ${message}${count ? ` ${count} to go.` : ""}`);
  for (const { member, account, liability, contract, merchant, file, fields } of gaps) {
    const name = member ?? account ?? liability ?? contract ?? merchant ?? file;
    if (name) print(`     - ${name}${fields ? `: ${fields.join(", ")}` : ""}`);
  }
}
