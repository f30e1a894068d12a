import { type Message, message } from "../../../base/messages/message.ts";
import type { Currency } from "../../../base/money/currency.ts";
import { oneLine, shorten } from "../../../base/text/words.ts";
import { applyToData } from "../../../home/memory/edit/plain-data.ts";
import { parsePath, valueAt } from "../../../home/memory/paths.ts";
import { ownFault } from "../../../home/memory/schema-messages.ts";
import type { Target } from "../target.ts";
import { type Field, fieldsOf, TARGET_SCHEMAS } from "./fields.ts";
import { type Quote, quoteFinder } from "./quotes.ts";
import { statesValue } from "./states-value.ts";

/** What a model says that a document states. Nothing in it is trusted. */
export interface Claim {
  path: string;
  value: unknown;
  snippet: string;
}

/** A claim whose snippet is in the document and states its value. The model may still have picked the wrong field. */
export interface Finding extends Claim {
  /** What the memory holds now, or null. */
  old: unknown;
  status: "new" | "differs" | "same";
}

export interface Dropped {
  path: string;
  reason: Message;
}

const SHORTEST_SNIPPET = 12;
const LONGEST_SNIPPET = 400;

/** Sorts a model's claims into those that the redacted text bears out, and the rest with their reasons. */
export function checkClaims(
  claims: Claim[],
  text: string,
  target: Target,
  household: { country: string | null; currency: Currency | null },
): { findings: Finding[]; dropped: Dropped[] } {
  const fields = new Map(fieldsOf(target.type).map((field) => [field.path, field]));
  const quotesOf = quoteFinder(text, household.country === "US");
  const faultIn = (claim: Claim, currency: Currency | null) => {
    const field = fields.get(claim.path);
    if (!field) return message("dropped.no_field", { type: target.type });
    const isContested = claims.some(({ path, value }) => path === claim.path && value !== claim.value);
    return isContested ? message("dropped.contested") : reasonToDrop(claim, field, quotesOf, currency);
  };

  const stated = claims.find((claim) => claim.path === "currency" && !faultIn(claim, null));
  const currency = (stated?.value ?? target.item.currency ?? household.currency) as Currency | null;
  const kept = new Map<string, Claim>();
  const dropped: Dropped[] = [];
  for (const claim of claims) {
    const reason = faultIn(claim, currency);
    if (reason) dropped.push({ path: shorten(oneLine(claim.path), 60), reason });
    else kept.set(claim.path, claim);
  }
  dropped.push(...dropContradictions(kept, target));
  return { findings: [...kept.values()].map((claim) => compared(claim, target)), dropped };
}

function reasonToDrop(
  { value, snippet }: Claim,
  field: Field,
  quotesOf: (snippet: string) => Quote[],
  currency: Currency | null,
): Message | undefined {
  const issue = field.schema.safeParse(value).error?.issues[0];
  if (issue) return message("dropped.invalid", { fault: ownFault(issue) });
  if (/\[[a-z]+\]/i.test(String(value))) return message("dropped.placeholder");
  if (snippet.length < SHORTEST_SNIPPET) return message("dropped.short", { least: SHORTEST_SNIPPET });
  if (snippet.length > LONGEST_SNIPPET) return message("dropped.long", { most: LONGEST_SNIPPET });
  const quotes = quotesOf(snippet);
  if (quotes.length === 0) return message("dropped.not_found");
  if (quotes.some(({ isTainted }) => isTainted)) return message("dropped.tainted");
  if (quotes.some((quote) => statesValue(quote, field, value, currency))) return undefined;
  const isForeign = quotes.some((quote) => statesValue(quote, field, value, null));
  return isForeign ? message("dropped.foreign", { currency: String(currency) }) : message("dropped.unstated");
}

// Fields can each be valid and not fit together, as an end before a start.
function dropContradictions(kept: Map<string, Claim>, target: Target): Dropped[] {
  const { type, item } = target;
  const issuesWith = (claims: Claim[]) => {
    let changed: unknown = item;
    for (const { path, value } of claims) changed = applyToData(changed, { op: "set", path, value }).data;
    return TARGET_SCHEMAS[type].safeParse(changed).error?.issues ?? [];
  };
  const claims = [...kept.values()];
  const issues = issuesWith(claims);
  const mends = (claim: Claim) => issuesWith(claims.filter((other) => other !== claim)).length < issues.length;
  const culprit = claims.findLast(mends) ?? claims.at(-1);
  if (!issues[0] || !culprit) return [];
  kept.delete(culprit.path);
  const reason = message("dropped.misfit", { path: issues[0].path.join("."), fault: ownFault(issues[0]) });
  return [{ path: culprit.path, reason }, ...dropContradictions(kept, target)];
}

function compared(claim: Claim, { item }: Target): Finding {
  const old = valueAt(item, parsePath(claim.path)) ?? null;
  if (old === null) return { ...claim, old, status: "new" };
  return { ...claim, old, status: old === claim.value ? "same" : "differs" };
}
