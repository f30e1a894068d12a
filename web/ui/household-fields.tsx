import type { ComponentProps } from "react";
import { useHousehold } from "../api/household.ts";
import { categoryLabel, groupOf } from "../format/labels.ts";
import { t } from "../messages/text.ts";
import { SelectField } from "./fields.tsx";

type Props = Omit<ComponentProps<typeof SelectField>, "choices"> & {
  /** The words for choosing none, such as "All accounts". Without them, a choice is needed. */
  none?: string;
};

const noChoice = (none?: string) => none && <option value="">{none}</option>;

/** A choice of category; with `groups`, also of a whole group; with `spending`, not of income or transfers. */
export function CategoryField({ none, groups, spending, ...select }: Props & { groups?: boolean; spending?: boolean }) {
  const categories = useHousehold().categories.filter(
    (category) => !spending || category === "transfer.to_people" || !["income", "transfer"].includes(groupOf(category)),
  );
  return (
    <SelectField {...select}>
      {noChoice(none)}
      {[...new Set(categories.map(groupOf))].map((group) => (
        <optgroup key={group} label={categoryLabel(group)}>
          {groups && !(spending && group === "transfer") && (
            <option value={group}>{t("common.whole_group", { group: categoryLabel(group) })}</option>
          )}
          {categories
            .filter((category) => groupOf(category) === group)
            .map((category) => (
              <option key={category} value={category}>
                {categoryLabel(category)}
              </option>
            ))}
        </optgroup>
      ))}
    </SelectField>
  );
}

export function AccountField({ none, ...select }: Props) {
  const choices = useHousehold().accounts.map(({ name }) => [name, name] as const);
  return (
    <SelectField {...select} choices={choices}>
      {noChoice(none)}
    </SelectField>
  );
}

/** A choice of member; with `joint`, also of the household together. */
export function MemberField({ none, joint, ...select }: Props & { joint?: boolean }) {
  const choices = useHousehold().members.map(({ id, name }) => [id, name] as const);
  return (
    <SelectField {...select} choices={choices}>
      {noChoice(none)}
      {joint && <option value="joint">{t("common.joint")}</option>}
    </SelectField>
  );
}
