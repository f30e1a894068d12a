import { useState } from "react";
import { addMonths, monthOf } from "../../../../shared/base/dates/dates.ts";
import { useHousehold } from "../../../api/household.ts";
import { useRead } from "../../../api/queries.ts";
import { month } from "../../../format/dates.ts";
import { t } from "../../../messages/text.ts";
import { FieldRow, NumberField, SelectField, TextField } from "../../../ui/fields.tsx";
import { Form } from "../../../ui/form.tsx";
import { AccountField, CategoryField, MemberField } from "../../../ui/household-fields.tsx";
import { DIRECTION_WORDS, FLOW_WORDS, KIND_WORDS, tagLabel } from "./filter-words.ts";
import { type FilterName, setFilters, type Written } from "./use-filters.ts";

const any = t("transactions.any");
const ANY = ["", any] as const;
const NO_PERIOD = { month: "", date_from: "", date_to: "" };

/** The filters that can be chosen by hand. One that a link brought stays unless its field is changed. */
export function FilterForm({ written }: { written: Written }) {
  const { members, first_date, last_date } = useHousehold();
  const tags = useRead("list_tags", {}).data ?? [];
  const [draft, setDraft] = useState(written);
  const bound = (name: FilterName, replaces?: Written) => ({
    value: draft[name] ?? "",
    onChange: ({ target }: { target: { value: string } }) => setDraft({ ...draft, ...replaces, [name]: target.value }),
  });
  const figure = (name: FilterName) => ({
    defaultValue: written[name],
    onChange: (plain: string) => setDraft({ ...draft, [name]: plain }),
  });
  const among = (words: Record<string, string>) => [ANY, ...Object.entries(words)];
  const months = [ANY, ...monthChoices(first_date, last_date)];
  const tagChoices = [ANY, ...tags.map((tag) => [tag, tagLabel(tag)] as const)];
  return (
    <Form submit={t("transactions.show")} onSubmit={() => setFilters(draft)}>
      <SelectField label={t("common.month")} choices={months} {...bound("month", NO_PERIOD)} />
      <FieldRow>
        <TextField type="date" label={t("transactions.from")} {...bound("date_from", { month: "" })} />
        <TextField type="date" label={t("transactions.until")} {...bound("date_to", { month: "" })} />
      </FieldRow>
      <FieldRow>
        <CategoryField label={t("common.category")} none={any} groups {...bound("category")} />
        <AccountField label={t("common.account")} none={any} {...bound("account")} />
      </FieldRow>
      <FieldRow>
        <SelectField label={t("transactions.flow")} choices={among(FLOW_WORDS)} {...bound("flow")} />
        <SelectField label={t("transactions.direction")} choices={among(DIRECTION_WORDS)} {...bound("direction")} />
      </FieldRow>
      <FieldRow>
        <NumberField label={t("transactions.least")} min={0} {...figure("amount_min")} />
        <NumberField label={t("transactions.most")} min={0} {...figure("amount_max")} />
      </FieldRow>
      <FieldRow>
        <SelectField label={t("transactions.tag")} choices={tagChoices} {...bound("tag")} />
        <SelectField label={t("transactions.kind")} choices={among(KIND_WORDS)} {...bound("kind")} />
      </FieldRow>
      {members.length > 0 && (
        <FieldRow>
          <MemberField label={t("transactions.member")} none={t("transactions.anyone")} joint {...bound("member")} />
          <MemberField label={t("transactions.owner")} none={t("transactions.anyone")} joint {...bound("owner")} />
        </FieldRow>
      )}
    </Form>
  );
}

function monthChoices(first: string | null, last: string | null): [string, string][] {
  const choices: [string, string][] = [];
  if (!first || !last) return choices;
  for (let each = monthOf(last); each >= monthOf(first); each = addMonths(each, -1)) choices.push([each, month(each)]);
  return choices;
}
