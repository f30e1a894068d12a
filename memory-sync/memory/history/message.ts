import { oneLine } from "../../../shared/base/text/words.ts";
import type { Attribution } from "../../../shared/home/memory/change.ts";

/** How the history describes a change. */
export interface Description extends Attribution {
  /** Such as `set assets.yaml (assets[savings].balance)`. */
  subject: string;
  /** More `Name: value` lines, such as `Proposal`. A change that has some is recorded even if it writes nothing. */
  trailers?: Record<string, string>;
}

/** A commit's message. Every part is kept to one line, so that nobody's text can pass for a trailer. */
export function commitMessage({ subject, source, reason, trailers = {} }: Description): string {
  const entries = [["Source", source], ["Reason", reason ?? ""], ...Object.entries(trailers)];
  const lines = entries.map(([name, value = ""]) => `${name}: ${oneLine(value)}`.trimEnd());
  return `coach: ${oneLine(subject)}\n\n${lines.join("\n")}\n`;
}

/** The values that a message gives to a trailer. */
export function trailersIn(message: string, name: string): string[] {
  const start = `${name}: `;
  const lines = message.split("\n").slice(1);
  return lines.filter((line) => line.startsWith(start)).map((line) => line.slice(start.length));
}
