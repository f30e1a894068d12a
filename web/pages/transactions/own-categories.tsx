import { Shapes, Trash2 } from "lucide-react";
import { useState } from "react";
import type { ActionArguments } from "../../../functions/api-types.ts";
import { useHousehold } from "../../api/household.ts";
import { act, useTool } from "../../api/queries.ts";
import { categoryLabel, groupOf } from "../../format/labels.ts";
import { t } from "../../messages/text.ts";
import { CategoryIcon } from "../../ui/category.tsx";
import { DialogButton } from "../../ui/dialog.tsx";
import { FieldRow, SelectField, TextField } from "../../ui/fields.tsx";
import { Form, type Values } from "../../ui/form.tsx";
import { CategoryField } from "../../ui/household-fields.tsx";
import { List, Row } from "../../ui/list.tsx";
import { Loaded } from "../../ui/states.tsx";

/** The categories that the household added, and the form for another. */
export function OwnCategories() {
  const [added, setAdded] = useState(0);
  return (
    <DialogButton
      kind="quiet"
      icon={Shapes}
      text={<span className="wide-only">{t("transactions.categories")}</span>}
      aria-label={t("transactions.categories")}
      title={t("transactions.own.title")}
    >
      <OwnList />
      <NewCategoryForm key={added} submit={t("transactions.own.add")} staysOpen onAdded={() => setAdded(added + 1)} />
    </DialogButton>
  );
}

interface FormProps {
  submit: string;
  name?: string;
  staysOpen?: boolean;
  onAdded(category: string): unknown;
}

export function NewCategoryForm({ name, onAdded, ...form }: FormProps) {
  const groups = [...new Set(useHousehold().categories.map(groupOf))];
  const add = async ({ text }: Values) => {
    const group = text("group") as ActionArguments<"add_category">["group"];
    await onAdded((await act("add_category", { group, name: text("name") })).category);
  };
  return (
    <Form {...form} onSubmit={add}>
      <FieldRow>
        <TextField
          name="name"
          label={t("common.name")}
          placeholder={t("transactions.bakery")}
          defaultValue={name}
          maxLength={40}
          required
        />
        <SelectField
          name="group"
          label={t("transactions.own.group")}
          required
          choices={groups.map((group) => [group, categoryLabel(group)])}
        >
          <option value="">{t("transactions.choose")}</option>
        </SelectField>
      </FieldRow>
      <p className="quiet small">{t("transactions.own.group_hint")}</p>
    </Form>
  );
}

function OwnList() {
  return (
    <Loaded query={useTool("list_categories", {})} lines={1}>
      {({ categories }) => {
        const own = categories.filter(({ custom }) => custom);
        if (own.length === 0) return <p className="quiet">{t("transactions.own.none")}</p>;
        return (
          <List>
            {own.map(({ category, group, count }) => (
              <Row
                key={category}
                icon={<CategoryIcon category={category} />}
                title={categoryLabel(category)}
                detail={`${categoryLabel(group)} · ${t("transactions.count", { count })}`}
                actions={<Remove category={category} />}
              />
            ))}
          </List>
        );
      }}
    </Loaded>
  );
}

function Remove({ category }: { category: string }) {
  const title = t("transactions.remove_named", { name: categoryLabel(category) });
  const remove = ({ text }: Values) => act("remove_category", { category, move_to: text("to") });
  return (
    <DialogButton kind="quiet" small icon={Trash2} aria-label={title} title={title}>
      <Form submit={t("common.remove")} danger onSubmit={remove}>
        <CategoryField
          name="to"
          label={t("transactions.own.move_to")}
          defaultValue="other.uncategorized"
          hint={t("transactions.final")}
        />
      </Form>
    </DialogButton>
  );
}
