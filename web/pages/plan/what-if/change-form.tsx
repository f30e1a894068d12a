import { useState } from "react";
import { t } from "../../../messages/text.ts";
import { SelectField } from "../../../ui/fields.tsx";
import { Form, type Values } from "../../../ui/form.tsx";
import { FIELDS } from "./change-fields.tsx";
import { CHANGE_TYPES, type Change } from "./changes.ts";

interface Props {
  type?: Change["type"];
  /** The change that is being edited. */
  before?: Change;
  onSubmit(change: Change): Promise<void>;
}

export function ChangeForm({ type: first = "one_off", before, onSubmit }: Props) {
  const [type, setType] = useState(first);
  const Fields = FIELDS[type];
  return (
    <Form
      submit={before ? t("common.save") : t("plan.change.submit")}
      onSubmit={(values) => onSubmit(changeOf(type, values))}
    >
      <SelectField
        label={t("plan.change.type")}
        choices={CHANGE_TYPES.map((each) => [each, t(`plan.change.${each}`)])}
        value={type}
        onChange={({ target }) => setType(target.value as Change["type"])}
      />
      <Fields key={type} before={before?.type === type ? before : {}} />
    </Form>
  );
}

function changeOf(type: Change["type"], { text, optionalText, number }: Values): Change {
  const [amount, label] = [number("amount"), optionalText("label")];
  const signed = text("way") === "less" ? -amount : amount;
  switch (type) {
    case "one_off":
      return { type, amount, date: text("date"), direction: text("direction") as "in" | "out", label };
    case "cancel_recurring":
      return { type, series: text("series"), from_date: optionalText("from_date") };
    case "adjust_category":
      return { type, [text("category").includes(".") ? "category" : "group"]: text("category"), percent: signed };
    case "set_category_level":
      return { type, category: text("category"), monthly_target: amount };
    case "add_monthly":
    case "remove_monthly":
      return { type, amount, start_date: optionalText("start_date"), end_date: optionalText("end_date"), label };
    case "change_income":
      return { type, [text("unit")]: signed, series: optionalText("series"), from_date: optionalText("from_date") };
    case "prepay_loan":
      return {
        type,
        liability: text("liability"),
        amount,
        date: text("date"),
        keep: text("keep") as "term" | "payment",
      };
  }
}
