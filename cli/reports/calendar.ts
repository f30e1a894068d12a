import { writeAtomically } from "../../memory-sync/files.ts";
import { amountOf, calendarFile, remarksOn } from "../../shared/analysis/forecast/calendar/lines.ts";
import { messageOf, userError } from "../../shared/base/errors/user-error.ts";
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

function exportIcs(events: Line[], file: unknown): void {
  const text = calendarFile(events, new Date());
  if (typeof file !== "string" || file === "-") {
    process.stdout.write(text);
    return;
  }
  try {
    writeAtomically(file, text);
  } catch (error) {
    throw userError("not_written.calendar", { file, cause: messageOf(error) });
  }
  remark(`Wrote ${plural(events.length, "event")} to ${file}. The file is not encrypted.`);
}
