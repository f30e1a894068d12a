import { BUILT_IN_CATEGORIES } from "../base/categories/tree.ts";
import { userError } from "../base/errors/user-error.ts";
import { wordsOf } from "../base/text/words.ts";
import type { Operation } from "../home/memory/change.ts";
import { ITEM_KINDS, idsOf } from "../home/memory/items.ts";
import { formatPath, isMapping, parsePath, type Step } from "../home/memory/paths.ts";
import type { Guard } from "../privacy/guard.ts";
import type { Meaning } from "../privacy/meanings.ts";
import { LISTED, type Listed } from "../privacy/names.ts";
import { pseudonymsIn, replacePseudonyms } from "../privacy/pseudonym-forms.ts";
import type { Redactor } from "../privacy/redactor.ts";
import { translate } from "../privacy/restore.ts";
import type { HouseholdView } from "../view/household/view.ts";

// The keys whose value is the id of something that must exist in the memory, or be added by the same proposal.
const CHECKED_KEYS = new Map<string, Listed>([
  ["member", "member"],
  ["among", "member"],
  ["event", "event"],
  ["asset", "asset"],
  ["loan", "liability"],
  ["category", "category"],
  ["category_in", "category"],
]);
const MEMBER_KEYS = new Set(["holder", "holders", "owner"]);
const ACCOUNT_KEYS = new Set(["account", "debited_account"]);
const TAG_KEYS = new Set(["tag", "tags"]);
const PATTERN_KEYS = new Set(["merchant_key", "description", "payment_match", "merchant_match", "bank_match"]);
// These keys get the words that the user typed, not the ledger's full name: a new son called John is not John Tarbuck,
// though both have one pseudonym.
const AS_TYPED_KEYS = new Set(["name", "aliases", "employers", "places", "schools"]);
// The text of a Markdown file has no key.
const PROSE_KEYS = new Set(["", "title", "note", "notes"]);

/**
 * Turns the pseudonyms in a model's proposal into the household's own names and ids, and throws at one that it cannot
 * translate. `change` is all that the model sent.
 */
export function translatorFor(view: HouseholdView, redactor: Redactor, guard: Guard, change: unknown) {
  const { meanings } = redactor;
  const used = pseudonymsIn(JSON.stringify(change)).flatMap((found) => meanings.of(found) ?? []);
  const madeIds = used.filter((meaning) => ownKeyOf(meaning) === undefined).map(({ words }) => slugOf(words));
  const secret = new Set([...secretIds(view, guard), ...madeIds]);
  const realIds = new Set(ITEM_KINDS.flatMap((kind) => idsOf(view.memory, kind)));

  const onlyMeaning = (text: string) => {
    const [found] = pseudonymsIn(text);
    const isWhole = found !== undefined && [found.text, `[${found.text}]`].includes(text.trim());
    return isWhole ? meanings.of(found) : undefined;
  };

  const id = (text: string, type?: Listed): string => {
    const meaning = onlyMeaning(text);
    if (meaning) return (type ? onlyKeyOf(meaning, type) : ownKeyOf(meaning)) ?? slugOf(meaning.words);
    if (realIds.has(text) && !secret.has(text)) return text;
    if (pseudonymsIn(text).some((found) => !found.isDoubtful || meanings.of(found)))
      throw userError("unknown_pseudonym.in_id");
    // A hidden id must behave exactly like one that does not exist, or a model could test its guesses.
    // Under another spelling it does: looking it up fails, and adding it succeeds.
    return secret.has(text) || secret.has(text.replace(/(-2)+$/, "")) ? `${text}-2` : text;
  };

  const pattern = (text: string) => {
    const real = translate(text, meanings, ({ name }) => literal(name));
    // Inside a range or a group's name, whether the pattern is valid would tell the name's letters.
    if (real !== text && /[[<]/.test(replacePseudonyms(text, () => "")))
      throw userError("unknown_pseudonym.in_pattern");
    return real;
  };

  const text = (given: string, keys: string[]): unknown => {
    const key = keys.at(-1) ?? "";
    if (key === "tx_keys") return redactor.findTransaction(given);
    if (key === "id" || CHECKED_KEYS.has(key)) return id(given, CHECKED_KEYS.get(key));
    if (PATTERN_KEYS.has(key) && (key !== "description" || keys.includes("match"))) return pattern(given);
    const [meaning] = meanings.in(given);
    if (!meaning) return given;
    if (MEMBER_KEYS.has(key)) return redactor.findMember(given);
    if (ACCOUNT_KEYS.has(key)) return redactor.findAccount(given);
    const asTyped = translate(given, meanings, ({ words }) => words);
    if (TAG_KEYS.has(key)) return (onlyMeaning(given) && onlyKeyOf(meaning, "tag")) ?? slugOf(asTyped);
    if (key === "birth_year") return Number(/\d{4}/.exec(asTyped)?.[0]);
    const isAboutHousehold = AS_TYPED_KEYS.has(key) && (key !== "name" || keys.includes("members"));
    if (isAboutHousehold) return asTyped;
    return PROSE_KEYS.has(key) ? translate(given, meanings, inProse) : redactor.realText(given);
  };

  const value = (given: unknown, keys: string[]): unknown => {
    if (Array.isArray(given)) return given.map((item) => value(item, keys));
    if (!isMapping(given)) return typeof given === "string" ? text(given, keys) : given;
    return Object.fromEntries(
      Object.entries(given).map(([name, child]) => [keyUnder(keys, name), value(child, [...keys, name])]),
    );
  };

  const keyUnder = (keys: string[], name: string) =>
    keys.at(-1) === "shares" ? id(name, "member") : redactor.realText(name);

  const step = (one: Step, index: number, steps: Step[]): Step => {
    const above = keysOf(steps.slice(0, index));
    if ("key" in one) return { key: keyUnder(above, one.key) };
    return { item: id(one.item, above.at(-1) === "members" ? "member" : undefined) };
  };

  return {
    file(reference: string): string {
      const [, folder, stem = ""] = /^(?:(liabilities|contracts)\/)?([^/]+?)(?:\.ya?ml)?$/.exec(reference) ?? [];
      const meaning = onlyMeaning(stem);
      const known = [
        ...view.memory.contracts.filter((item) => meaning?.isOwn && meaning.keysOf("contract").includes(item.id)),
        ...view.memory.liabilities.filter((item) => meaning?.isOwn && meaning.keysOf("liability").includes(item.id)),
      ];
      if (known[0]) return known[0].file;
      return folder && id(stem) !== stem ? `${folder}/${id(stem)}.yaml` : reference;
    },
    operation(operation: Operation): Operation {
      const steps = "path" in operation ? stepsOf(operation.path).map(step) : [];
      const changed: Record<string, unknown> = { ...operation };
      if ("path" in operation) changed.path = formatPath(steps);
      if ("value" in operation) changed.value = value(operation.value, keysOf(steps));
      if ("old" in operation) changed.old = redactor.realText(operation.old);
      return changed as Operation;
    },
  };
}

/** Whether an operation on `household.yaml` could set, replace or remove the contact details. */
export function touchesContact(operation: Operation): boolean {
  const [first] = "path" in operation ? keysOf(parsePath(operation.path)) : [];
  if (first !== undefined) return first === "contact";
  return operation.op !== "create" || (isMapping(operation.value) && "contact" in operation.value);
}

// Parses a path. A pseudonym's brackets and dot would be taken for the path's own, so it is rewritten first.
function stepsOf(path: string): Step[] {
  return parsePath(replacePseudonyms(path, ({ text, code }) => (text.includes("[") && code ? `name-${code}` : text)));
}

function onlyKeyOf(meaning: Meaning, type: Listed): string | undefined {
  const keys = meaning.keysOf(type);
  return keys.length === 1 ? keys[0] : undefined;
}

/** The id of the member or item whose own pseudonym this is. */
function ownKeyOf(meaning: Meaning): string | undefined {
  const types = LISTED.filter((type) => meaning.isOwn && type !== "account" && type !== "category");
  return types.flatMap(meaning.keysOf)[0];
}

// "We moved to Wexcombe" must not become "We moved to Wexcombe Dental", the one merchant that the word fits.
function inProse(meaning: Meaning): string {
  return meaning.keysOf("merchant").length > 0 ? meaning.words : meaning.name;
}

function slugOf(text: string): string {
  return wordsOf(text).join("-");
}

function secretIds(view: HouseholdView, guard: Guard): string[] {
  const { memory, members, categories } = view;
  const stems = Object.keys(memory.files).flatMap((path) => /\/(.+)\.ya?ml$/.exec(path)?.[1] ?? []);
  const telling = [...ITEM_KINDS.flatMap((kind) => idsOf(memory, kind)), ...stems].filter(
    (id) => !guard.passes({ untrusted_text: id }),
  );
  const custom = [...categories].filter((category) => !BUILT_IN_CATEGORIES.has(category));
  return [...members.map(({ id }) => id), ...telling, ...custom];
}

function keysOf(steps: Step[]): string[] {
  return steps.flatMap((step) => ("key" in step ? step.key : []));
}

function literal(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
}
