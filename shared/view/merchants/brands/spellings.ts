import { phraseKey } from "../../../base/text/phrases.ts";
import { spellOutUmlauts } from "../../categories/word-index.ts";

/** The keys under which a brand's name is found: as it is, without "The", and with umlauts spelled out. */
export function keysOfSpelling(spelling: string): string[] {
  const lower = spelling.toLowerCase();
  if (/^[a-z]+$/.test(lower)) return [lower];
  const forms = new Set([lower, lower.replace(/^the /, ""), spellOutUmlauts(lower)]);
  return [...forms].map(phraseKey);
}
