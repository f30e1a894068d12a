import { t } from "../../messages/text.ts";

/** Such as "1 unreadable transaction skipped, at line 4". */
export function unreadableWords(lines: number[]): string {
  const named = lines.slice(0, 5);
  return t("importing.unreadable", { count: lines.length, lines: named.join(", "), more: lines.length - named.length });
}
