import { isIsoDate } from "../../shared/base/dates/dates.ts";
import { day, month } from "./dates.ts";
import { withAmounts } from "./figures.ts";

const SENTENCE_END = /(?<=[.!?])\s+(?=[A-Z`"])/;
const FOR_A_TERMINAL = /`|(?<![\w-])--[a-z]|\bcoach [a-z]+ [a-z]+ [A-Z"]|\b[a-z]+_[a-z_]+\b/;

/** A message of the tools without its sentences that name a command, a flag or an argument. */
export function withoutCommands(message: string): string {
  return message
    .split(SENTENCE_END)
    .filter((sentence) => !FOR_A_TERMINAL.test(sentence))
    .join(" ");
}

/** What went wrong, for the page: the cause always, and the way out unless that is a command. */
export function messageOf(error: unknown): string {
  const message = error instanceof Error ? error.message : String(error);
  // No page works without the ledger, so here a command is the only way out.
  if (Object(error).code === "bad_database") return message.replace(/`(.*?)`/g, "“$1”");
  const [cause = "", ...rest] = message.split(SENTENCE_END);
  return withAmounts([cause.replaceAll("`", ""), withoutCommands(rest.join(" "))].join(" ").trim());
}

/** A text with its ISO dates and months written out. */
export function withDates(text: string): string {
  return text.replace(/\b(?:19|20)\d\d-\d\d(?:-\d\d)?\b/g, (date) => {
    if (isIsoDate(date)) return day(date);
    return isIsoDate(`${date}-01`) ? month(date) : date;
  });
}
