import { isIsoDate } from "../../../shared/base/dates/dates.ts";
import { useHousehold, useMemberName, useRecordName } from "../../api/household.ts";
import { useTool } from "../../api/queries.ts";
import { day } from "../../format/dates.ts";
import { number } from "../../format/figures.ts";
import { categoryLabel, label } from "../../format/labels.ts";
import { t } from "../../messages/text.ts";
import { isFields } from "./form/values.ts";
import { choiceLabel, fieldLabel, lowerFirst } from "./form/wording.ts";

const CHOSEN =
  /^(kind|role|type|period|status|basis|keep|frequency|direction|decision|weekdays|school_level|filing_status)$/;
const PEOPLE = /^(member|holders?|among|owner)$/;
const CATEGORIES = /^(category|category_in|group)$/;
const UNGROUPED = /year|opened|_since|election|tx_keys/;

/** Gives any value of the memory in words, from the keys that lead to it. A figure keeps every digit. */
export function useValueWords(): (keys: readonly string[], value: unknown) => string {
  const nameOfMember = useMemberName();
  const recordName = useRecordName();
  const { members } = useHousehold();
  const questions = useQuestions().data?.all;
  const words = (keys: readonly string[], value: unknown): string => {
    const key = keys.at(-1) ?? "";
    if (Array.isArray(value)) return value.map((item) => words(keys, item)).join(", ") || t("household.none");
    if (isFields(value)) {
      const name = (part: string) =>
        members.find(({ id }) => id === part)?.name ?? lowerFirst(fieldLabel([...keys, part]));
      return Object.entries(value)
        .map(([part, each]) => t("household.named", { what: name(part), name: words([...keys, part], each) }))
        .join("; ");
    }
    if (typeof value === "number") return UNGROUPED.test(key) ? String(value) : number(value, 10);
    if (typeof value === "boolean") return choiceLabel(value);
    if (typeof value !== "string") return t("common.unknown");
    if (isIsoDate(value)) return day(value);
    if (key === "question") return questions?.find(({ stored }) => stored === value)?.question ?? value;
    if (PEOPLE.test(key)) return nameOfMember(value);
    if (CATEGORIES.test(key)) return categoryLabel(value);
    if (CHOSEN.test(key) || keys.join() === "method") return choiceLabel(value);
    if (key === "loan" || key === "event") return recordName(key === "loan" ? "liabilities" : "events", value);
    return /^(tags?|annotations|attribution|allocations)$/.test(key) ? label(value) : value;
  };
  return words;
}

/** All the memory's questions, closed ones included, and the count of the open ones. */
export function useQuestions() {
  return useTool("open_questions", { all: true, limit: 1 });
}

/** What a rule matches, in a line. */
export function Conditions({ match }: { match: unknown }) {
  const words = useValueWords();
  const conditions = Object.entries(isFields(match) ? match : {}).filter(([, value]) => value != null);
  return conditions
    .map(([key, value]) => {
      const [name, text] = [fieldLabel(["match", key]), words(["match", key], value)];
      if (["direction", "group", "category"].includes(key)) return text;
      return t("household.condition", { name, text, isPattern: key === "description" || key === "merchant_key" });
    })
    .join(" · ");
}
