import { groupBy } from "../../base/collections/group.ts";
import { type Code, type Message, message, type Values } from "../../base/messages/message.ts";
import type { Statement } from "../../base/money/statement.ts";
import type { Findings, Reading } from "./format.ts";

/** Collects a file's skipped rows, warnings and explanations while it is read. */
export class Report {
  private readonly notes: Omit<Reading, "statements"> = { skipped: [], unreadable: [], warnings: [], reading: [] };

  /** Notes a row that is rightly left out. */
  skip({ line }: { line: number }, reason: Message): void {
    this.notes.skipped.push({ line, reason });
  }

  /** Notes a row that looks like a transaction but cannot be read. */
  unreadable({ line }: { line: number }, reason: Message): void {
    this.notes.unreadable.push({ line, reason });
  }

  /** Notes something that may have been misread. */
  warn<Each extends Code>(code: Each, ...values: Values<Each>): void {
    this.notes.warnings.push(message(code, ...values));
  }

  /** Notes how a part of the file was understood. */
  explain<Each extends Code>(code: Each, ...values: Values<Each>): void {
    this.notes.reading.push(message(code, ...values));
  }

  add({ reading = [], warnings = [] }: Partial<Findings>): void {
    this.notes.reading.push(...reading);
    this.notes.warnings.push(...warnings);
  }

  /** The file's statements with all that was noted. What several of its tables have in common is said once. */
  finish(statements: Statement[]): Reading {
    const once = (all: Message[]) => [...groupBy(all, String).values()].map(([first]) => first as Message);
    return { statements, ...this.notes, warnings: once(this.notes.warnings), reading: once(this.notes.reading) };
  }
}
