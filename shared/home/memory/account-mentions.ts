import { fold, oneLine } from "../../base/text/words.ts";
import type { MemoryChange } from "./change.ts";
import type { Memory } from "./memory.ts";
import type { MemoryProblem } from "./problems.ts";

/** A place where the memory names an account. */
interface Mention {
  file: string;
  path: string;
  name: string;
  /** Puts another account's name in this place of the parsed memory. The file is not changed. */
  pointAt(name: string): void;
}

/** An account's old name and its new one. */
export interface Rename {
  from: string;
  to: string;
}

const FILES_WITH_ACCOUNTS = /^((household|assets|budgets|goals)\.yaml$|liabilities\/)/;

const plain = (name: string) => fold(oneLine(name));

/** Every place where the memory names an account. */
export function accountMentions({ household, assets, budgets, goals, liabilities }: Memory): Mention[] {
  const ofRules = (list: "attribution" | "allocations") =>
    (household?.[list] ?? []).flatMap(({ id, match }) =>
      mentionIn(match, "account", "household.yaml", `${list}[${id}].match.`),
    );
  const ofItems = Object.entries({ assets, budgets, goals }).flatMap(([list, items]) =>
    items.flatMap((item) => mentionIn(item, "account", `${list}.yaml`, `${list}[${item.id}].`)),
  );
  const ofLoans = liabilities.flatMap((loan) =>
    (["account", "debited_account"] as const).flatMap((key) => mentionIn(loan, key, loan.file, "")),
  );
  return [...ofRules("attribution"), ...ofRules("allocations"), ...ofItems, ...ofLoans];
}

/** The places that name one account. */
export function mentionsOf(memory: Memory, account: string): Mention[] {
  return accountMentions(memory).filter(({ name }) => plain(name) === plain(account));
}

/** The fault of a broken file that may name an account. Such a file cannot be parsed, so its text is searched. */
export function faultHiding({ files, problems }: Memory, account: string): MemoryProblem | undefined {
  // Quotes and escapes may stand between a name's words.
  const words = plain(account).match(/[\p{L}\p{N}]+/gu) ?? [];
  return problems.find(({ file }) => {
    const content = files[file];
    if (!content || !FILES_WITH_ACCOUNTS.test(file)) return false;
    return "unreadable" in content || words.every((word) => fold(content.text).includes(word));
  });
}

/** The edits that make the files follow a rename. */
export function editsFollowing(memory: Memory, { from, to }: Rename): MemoryChange["edits"] {
  return mentionsOf(memory, from)
    .filter(({ name }) => name !== to)
    .map(({ file, path }) => ({ file, ops: [{ op: "set", path, value: to }] }));
}

/** The memory as it will read once its files have followed some renames. */
export function afterRenames(memory: Memory, renames: readonly Rename[]): Memory {
  if (renames.length === 0) return memory;
  // `files` and `problems` hold messages, which a clone would turn into plain objects.
  const { files, problems, ...parsed } = memory;
  const copy = { ...structuredClone(parsed), files, problems };
  for (const { from, to } of renames) for (const mention of mentionsOf(copy, from)) mention.pointAt(to);
  return copy;
}

function mentionIn<Key extends string>(item: { [key in Key]?: string | null }, key: Key, file: string, above: string) {
  const name = item[key];
  const pointAt = (other: string) => void Object.assign(item, { [key]: other });
  return typeof name === "string" ? [{ file, path: above + key, name, pointAt }] : [];
}
