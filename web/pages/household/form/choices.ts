import { isCountry } from "../../../../shared/base/money/countries.ts";
import { useHousehold } from "../../../api/household.ts";
import { useRead } from "../../../api/queries.ts";
import { categoryLabel, groupOf } from "../../../format/labels.ts";
import { t } from "../../../messages/text.ts";
import type { Choice } from "../../../ui/fields.tsx";
import { nameOf } from "../kinds.ts";

const LETTERS = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];
const RECORDS = { loan: "liabilities", event: "events" } as const;

/** The choices for a text field that must name something known, such as a member or a country. Free text has none. */
export function useChoices(key: string): Choice[] | undefined {
  const { members, accounts, categories } = useHousehold();
  const kind = key === "loan" || key === "event" ? RECORDS[key] : undefined;
  const records = useRead("read_records", { kind: kind ?? "events" }, { enabled: kind !== undefined }).data?.records;
  const people = members.map(({ id, name }): Choice => [id, name]);
  const groups = () => [...new Set(categories.map(groupOf))].map((group): Choice => [group, categoryLabel(group)]);
  const leaves = () => categories.map((id): Choice => [id, `${categoryLabel(groupOf(id))}: ${categoryLabel(id)}`]);
  if (kind) return (records ?? []).map((record) => [record.id, nameOf(kind, record)]);
  switch (key) {
    case "member":
    case "holder":
      return [...people, ["joint", t("common.joint")]];
    case "among":
    case "holders":
    case "shares":
      return people;
    case "account":
    case "debited_account":
      return accounts.map(({ name }) => [name, name]);
    case "category":
      return leaves();
    case "group":
      return groups();
    case "category_in":
      return [...groups(), ...leaves()];
    case "country":
      countries ??= named(
        LETTERS.flatMap((first) => LETTERS.map((second) => first + second)).filter(isCountry),
        "region",
      );
      return countries;
    case "currency":
      return named(Intl.supportedValuesOf("currency"), "currency");
    case "timezone":
      return Intl.supportedValuesOf("timeZone").map((zone) => [zone, zone.replaceAll("_", " ")]);
    default:
      return undefined;
  }
}

let countries: Choice[] | undefined;

function named(codes: string[], type: "region" | "currency"): Choice[] {
  const names = new Intl.DisplayNames("en", { type });
  return codes.map((code): Choice => [code, names.of(code) ?? code]).sort(([, a], [, b]) => a.localeCompare(b));
}
