import { label } from "../../../format/labels.ts";
import { household } from "../../../messages/en/household.ts";
import { type Code, t } from "../../../messages/text.ts";

const PATTERNS = ["bank_match", "match.description", "merchant_key", "merchant_match", "payment_match"];
const HIDDEN = ["employers", "places", "schools"];

// A file that was edited by hand may hold any key or value, so the catalogue may lack it.
function lookUp(what: "field" | "hint" | "choice", key: string): string | undefined {
  const code = `household.${what}.${key}`;
  return code in household ? t(code as Code & `household.${typeof what}.${string}`) : undefined;
}

// A field's key in the catalogue: `parent.field` if the catalogue has that pair, or else the field's own key.
function keyOf(keys: readonly string[]): string {
  const pair = keys.slice(-2).join(".");
  return lookUp("field", pair) ? pair : (keys.at(-1) ?? "");
}

/** What a field is called, from the keys that lead to it. */
export function fieldLabel(keys: readonly string[]): string {
  return lookUp("field", keyOf(keys)) ?? label(keyOf(keys));
}

export function fieldHint(keys: readonly string[]): string | undefined {
  const key = keyOf(keys);
  return lookUp("hint", PATTERNS.includes(key) ? "pattern" : HIDDEN.includes(key) ? "hidden" : key);
}

/** A field's label for use outside its form. The label of its group comes first, where that is needed. */
export function fullLabel(keys: readonly string[]): string {
  const isClearAlone = keyOf(keys) !== keys.at(-1) || ["match", "rate"].includes(keys.at(-2) ?? "");
  if (keys.length < 2 || isClearAlone) return fieldLabel(keys);
  return t("household.named", { what: fieldLabel(keys.slice(0, -1)), name: lowerFirst(fieldLabel(keys)) });
}

/** The label of one value of a schema's enum or boolean. */
export function choiceLabel(value: string | boolean): string {
  return lookUp("choice", String(value)) ?? label(String(value));
}

export function lowerFirst(text: string): string {
  return text.charAt(0).toLowerCase() + text.slice(1);
}
