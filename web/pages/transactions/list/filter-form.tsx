import { useState } from "react";
import { addMonths, monthOf } from "../../../../shared/base/dates/dates.ts";
import { useHousehold } from "../../../api/household.ts";
import { useRead } from "../../../api/queries.ts";
import { month } from "../../../format/dates.ts";
import { FieldRow, NumberField, SelectField, TextField } from "../../../ui/fields.tsx";
import { Form } from "../../../ui/form.tsx";
import { AccountField, CategoryField, MemberField } from "../../../ui/household-fields.tsx";
import { DIRECTION_WORDS, FLOW_WORDS, KIND_WORDS, tagLabel } from "./filter-words.ts";
import { type FilterName, setFilters, type Written } from "./use-filters.ts";

const ANY = ["", "Any"] as const;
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
  return (
    <Form submit="Show transactions" onSubmit={() => setFilters(draft)}>
      <SelectField
        label="Month"
        choices={[ANY, ...monthChoices(first_date, last_date)]}
        {...bound("month", NO_PERIOD)}
      />
      <FieldRow>
        <TextField type="date" label="Or from" {...bound("date_from", { month: "" })} />
        <TextField type="date" label="Until" {...bound("date_to", { month: "" })} />
      </FieldRow>
      <FieldRow>
        <CategoryField label="Category" none="Any" groups {...bound("category")} />
        <AccountField label="Account" none="Any" {...bound("account")} />
      </FieldRow>
      <FieldRow>
        <SelectField label="Counts as" choices={among(FLOW_WORDS)} {...bound("flow")} />
        <SelectField label="Direction" choices={among(DIRECTION_WORDS)} {...bound("direction")} />
      </FieldRow>
      <FieldRow>
        <NumberField label="Smallest amount" min={0} {...figure("amount_min")} />
        <NumberField label="Largest amount" min={0} {...figure("amount_max")} />
      </FieldRow>
      <FieldRow>
        <SelectField
          label="Tag"
          choices={[ANY, ...tags.map((tag) => [tag, tagLabel(tag)] as const)]}
          {...bound("tag")}
        />
        <SelectField label="Kind" choices={among(KIND_WORDS)} {...bound("kind")} />
      </FieldRow>
      {members.length > 0 && (
        <FieldRow>
          <MemberField label="Belongs to" none="Anyone" joint {...bound("member")} />
          <MemberField label="Account's owner" none="Anyone" joint {...bound("owner")} />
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
