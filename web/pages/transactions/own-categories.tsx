import { Shapes, Trash2 } from "lucide-react";
import { useState } from "react";
import type { ActionArguments } from "../../../functions/api-types.ts";
import { useHousehold } from "../../api/household.ts";
import { act, useTool } from "../../api/queries.ts";
import { count } from "../../format/figures.ts";
import { categoryLabel, groupOf } from "../../format/labels.ts";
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
      text={<span className="wide-only">Categories</span>}
      aria-label="Categories"
      title="Your own categories"
    >
      <OwnList />
      <NewCategoryForm key={added} submit="Add category" staysOpen onAdded={() => setAdded(added + 1)} />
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
        <TextField name="name" label="Name" placeholder="Bakery" defaultValue={name} maxLength={40} required />
        <SelectField name="group" label="Group" required choices={groups.map((group) => [group, categoryLabel(group)])}>
          <option value="">Choose…</option>
        </SelectField>
      </FieldRow>
      <p className="quiet small">The group says whether it counts as income, a transfer or spending.</p>
    </Form>
  );
}

function OwnList() {
  return (
    <Loaded query={useTool("list_categories", {})} lines={1}>
      {({ categories }) => {
        const own = categories.filter(({ custom }) => custom);
        if (own.length === 0) return <p className="quiet">Add one where the built-in categories do not fit.</p>;
        return (
          <List>
            {own.map(({ category, group, count: uses }) => (
              <Row
                key={category}
                icon={<CategoryIcon category={category} />}
                title={categoryLabel(category)}
                detail={`${categoryLabel(group)} · ${count(uses, "transaction")}`}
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
  const title = `Remove ${categoryLabel(category)}`;
  return (
    <DialogButton kind="quiet" small icon={Trash2} aria-label={title} title={title}>
      <Form submit="Remove" danger onSubmit={({ text }) => act("remove_category", { category, move_to: text("to") })}>
        <CategoryField
          name="to"
          label="Move its transactions to"
          defaultValue="other.uncategorized"
          hint="This cannot be undone."
        />
      </Form>
    </DialogButton>
  );
}
