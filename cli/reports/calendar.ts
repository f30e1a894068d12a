import { amountOf, calendarFile, remarksOn } from "../../shared/analysis/forecast/calendar/lines.ts";
import { messageOf, UserError } from "../../shared/base/errors/user-error.ts";
import { plural, shorten } from "../../shared/base/text/words.ts";
import type { ToolResult } from "../../shared/tools/registry.ts";
import { print, printTable, remark } from "../output.ts";
import { defineReport } from "./report.ts";

type Result = ToolResult<"calendar">;
type Line = Result["events"][number];

export default defineReport({
  command: "calendar",
  tool: "calendar",
  example: "--days 365 --ics money.ics",
  addFlags(command) {
    command.addOption(
      command.createOption("--ics [file]", "write an iCalendar file, or print it if none is named").conflicts("json"),
    );
  },
  print: (result, { ics }) => (ics === undefined ? printCalendar(result) : exportIcs(result.events, ics)),
});

function printCalendar({ events, window }: Result): void {
  if (events.length === 0) {
    print(`Nothing is known to fall due by ${window.to}.`);
    return;
  }
  printTable(events, [
    ["Date", ({ date }) => date],
    ["What", ({ title }) => shorten(title, 50)],
    ["Account", ({ account }) => account ?? ""],
    ["Amount", amountOf, "right"],
    ["", (line) => remarksOn(line).join(", ")],
  ]);
}

async function exportIcs(events: Line[], file: unknown): Promise<void> {
  const text = calendarFile(events, new Date());
  if (typeof file !== "string" || file === "-") {
    process.stdout.write(text);
    return;
  }
  const { writeAtomically } = await import("../../memory-sync/files.ts");
  try {
    writeAtomically(file, text);
  } catch (error) {
    throw new UserError("not_written", `${file} could not be written (${messageOf(error)}). Name another file.`);
  }
  remark(`Wrote ${plural(events.length, "event")} to ${file}. The file is not encrypted.`);
}
