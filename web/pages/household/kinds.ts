import type { RecordKind } from "../../../functions/api-types.ts";
import { label } from "../../format/labels.ts";
import { t } from "../../messages/text.ts";
import { type Fields, valueAt } from "./form/values.ts";

/** How a kind of record is shown. Its fields come from the memory's schema; this only orders them. */
interface KindLook {
  /** The address of the page on which such a record's form opens. */
  page: string;
  /** The field that names it. Without one, it is called by its id. */
  nameField?: string;
  /** If set, a new record's form asks for a name, from which the id is made. The value is the field's placeholder. */
  asksName?: string;
  /** The fields that are always shown. Each string is a row of the form: paths with spaces between them. */
  first: string[];
  /** The keys, with spaces between them, that do not apply to this record. They are hidden unless they have a value. */
  without?(fields: Fields): string;
  start?: Fields;
}

const RENTAL =
  "account scheme furnished residential through_company reel_election rent_monthly property_manager commitment market_rate vacancies";
const LEASE = "first_payment residual_value mileage_limit_km excess_km_fee initial_km odometer";
const LOAN = "principal rate outstanding outstanding_as_of deferral prepayments rate_changes";

function notForAsset({ kind }: Fields): string {
  const savings = "balance contribution_monthly bank_match connected opened bank employer liquidity provider count";
  if (kind === "real_estate_rental") return `${savings} main_home`;
  if (kind === "real_estate") return `${savings} ${RENTAL}`;
  return `${RENTAL} main_home country ${kind === "vehicle" ? savings : "loan balance"}`;
}

export const KINDS: Record<RecordKind, KindLook> = {
  members: {
    page: "/household",
    nameField: "name",
    first: ["name", "role birth_year", "pocket_money.amount pocket_money.period", "aliases"],
    without: ({ role }) => (role === "child" ? "" : "pocket_money school_level"),
    start: { role: "adult" },
  },
  attribution: {
    page: "/household",
    first: ["member", "match.account match.card_last4", "match.description"],
  },
  kid_budgets: {
    page: "/household/children",
    first: ["member", "limit period", "group"],
    start: { period: "monthly" },
  },
  allocations: {
    page: "/household/who-pays",
    nameField: "title",
    first: ["title", "match.group match.account", "method", "among", "shares"],
    without: ({ method }) => (method === "custom" ? "among" : "shares"),
    start: { method: "equal" },
  },
  household: {
    page: "/household/records/household",
    first: ["places employers schools", "tax.income tax.marginal_rate_pct tax.filing_status"],
  },
  assets: {
    page: "/household/records/assets",
    nameField: "name",
    asksName: t("household.example_asset"),
    first: ["name", "kind holder", "value balance as_of", "rent_monthly account", "loan"],
    without: notForAsset,
  },
  liabilities: {
    page: "/household/records/liabilities",
    nameField: "name",
    asksName: t("household.example_loan"),
    first: [
      "name",
      "kind lender",
      "principal rate.nominal",
      "start_date term_months",
      "monthly_payment residual_value",
      "outstanding outstanding_as_of",
      "payment_match",
    ],
    without: ({ kind }) => (kind === "loa" || kind === "lld" ? LOAN : LEASE),
  },
  contracts: {
    page: "/household/records/contracts",
    nameField: "provider",
    first: [
      "provider kind",
      "billing.amount billing.period",
      "start_date renewal",
      "commitment_end notice_period_days",
      "merchant_match",
    ],
  },
  events: {
    page: "/household/records/events",
    nameField: "title",
    first: ["title", "start end", "budget status", "note"],
  },
  annotations: {
    page: "/household/records/annotations",
    asksName: t("household.example_annotation"),
    first: ["match.merchant_key", "match.description", "match.date_from match.date_to", "category event", "tags"],
  },
};

/** What one record of a kind is, such as "Loan". */
export function kindName(kind: RecordKind): string {
  return t("household.kind", { kind });
}

/** What a record is called. */
export function nameOf(kind: RecordKind, { id, fields }: { id: string; fields: Fields }): string {
  const name = valueAt(fields, [KINDS[kind].nameField ?? ""]);
  return typeof name === "string" && name ? name : label(id);
}

/** The address at which a record's form is open. `new` is an empty one. */
export function recordLink(kind: RecordKind, id: string): string {
  const { page } = KINDS[kind];
  return kind === "household" ? page : `${page}?${new URLSearchParams({ [parameterOf(kind)]: id })}`;
}

/** The parameter of the address that names the open record. Members and their rules share a page. */
export function parameterOf(kind: RecordKind): string {
  return kind === "attribution" ? "rule" : "item";
}

/** A place in the memory, as a person would name it. */
export interface Place {
  kind?: RecordKind;
  /** The record's id, if the place is within one. */
  id?: string;
  /** The path of the field within that record. */
  path: string;
  /** What the file is, such as "Budgets". */
  section: string;
  link?: string;
}

const OTHER_PAGES: Record<string, string> = {
  budgets: "/plan",
  goals: "/plan/goals",
  "open-questions": "/household/questions",
  documents: "/household/documents",
  profile: "/household/records/profile",
  preferences: "/household/records/preferences",
  events: "/household/records/events",
};

export function placeOf(file: string, path: string): Place {
  const [, folder, stem = file] = /^(?:(\w+)\/)?(.*)\.\w+$/.exec(file) ?? [];
  const [, list, item, rest = path] = (!folder && /^(\w+)\[([^\]]+)\]\.?(.*)$/.exec(path)) || [];
  const name = folder ?? list ?? (file.endsWith(".md") ? "" : stem);
  if (!Object.hasOwn(KINDS, name)) {
    // Any other list of the household's file, such as its places, holds words and no records.
    if (stem === "household")
      return { kind: "household", path, section: kindName("household"), link: KINDS.household.page };
    const section = t("household.file", { file: stem.replace("-", "_"), name: label(stem) });
    return { id: item, path: rest, section, link: OTHER_PAGES[stem] };
  }
  const [kind, id] = [name as RecordKind, folder ? stem : item];
  return { kind, id, path: rest, section: kindName(kind), link: id ? recordLink(kind, id) : KINDS[kind].page };
}
