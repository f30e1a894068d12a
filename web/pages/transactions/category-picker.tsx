import { useCombobox } from "downshift";
import { Check, Plus } from "lucide-react";
import { type KeyboardEvent, useEffect, useRef, useState } from "react";
import { fold } from "../../../shared/base/text/words.ts";
import { useHousehold } from "../../api/household.ts";
import { categoryLabel, groupNote, groupOf } from "../../format/labels.ts";
import { t } from "../../messages/text.ts";
import { Button } from "../../ui/button.tsx";
import { CategoryIcon } from "../../ui/category.tsx";
import { CloseDialog } from "../../ui/dialog.tsx";
import { TextField } from "../../ui/fields.tsx";
import styles from "./category-picker.module.css";
import { NewCategoryForm } from "./own-categories.tsx";

interface Props {
  current: string;
  /** Puts the categories of income first. */
  isMoneyIn: boolean;
  onPick(category: string): unknown;
}

const LEAVING: string[] = [useCombobox.stateChangeTypes.InputBlur, useCombobox.stateChangeTypes.MenuMouseLeave];

/** Finds a category by a few letters, or makes a new one. */
export function CategoryPicker({ current, isMoneyIn, onPick }: Props) {
  const [query, setQuery] = useState("");
  const [isAdding, setAdding] = useState(false);
  const shown = ranked(useHousehold().categories, query, isMoneyIn);
  const box = useRef<HTMLInputElement>(null);
  useEffect(() => {
    // A dialog around it takes the focus when it opens, which is after this.
    if (!isAdding) queueMicrotask(() => box.current?.focus());
  }, [isAdding]);

  const { getInputProps, getMenuProps, getItemProps } = useCombobox({
    items: shown,
    inputValue: query,
    selectedItem: null,
    isOpen: shown.length > 0,
    defaultHighlightedIndex: 0,
    // Leaving the box, or the list, chooses nothing and keeps the place.
    stateReducer: (state, { type, changes }) => (LEAVING.includes(type) ? state : changes),
    onSelectedItemChange: ({ selectedItem }) => selectedItem && onPick(selectedItem),
  });
  const onKeyDown = (event: KeyboardEvent) => {
    // Escape is for the dialog around it.
    if (event.key === "Escape") Object.assign(event.nativeEvent, { preventDownshiftDefault: true });
    if (event.key !== "Enter" || shown.length > 0 || event.nativeEvent.isComposing) return;
    event.preventDefault();
    setAdding(true);
  };
  // The field has an id and a label of its own.
  const { id: _, ...input } = getInputProps({
    ref: box,
    onKeyDown,
    onChange: ({ currentTarget }) => setQuery(currentTarget.value),
    "aria-labelledby": undefined,
  });
  const menu = getMenuProps({ "aria-label": t("transactions.categories") });

  if (isAdding) {
    return (
      <CloseDialog value={() => setAdding(false)}>
        <NewCategoryForm submit={t("transactions.own.add_and_use")} name={query.trim()} onAdded={onPick} />
      </CloseDialog>
    );
  }
  return (
    <div className="stack tight">
      <TextField bare label={t("transactions.pick.find")} placeholder={t("transactions.pick.find")} {...input} />
      <div {...menu} className={styles.options} hidden={shown.length === 0}>
        {shown.map((category, index) => (
          <button key={category} type="button" tabIndex={-1} {...getItemProps({ item: category, index })}>
            <CategoryIcon category={category} />
            <span className="clip">{categoryLabel(category)}</span>
            {category === current && <Check aria-label={t("transactions.pick.current")} />}
            <span className="quiet small">{groupNote(category)}</span>
          </button>
        ))}
      </div>
      {shown.length === 0 && <p className="quiet small">{t("transactions.pick.none")}</p>}
      <div>
        <Button kind="quiet" small icon={Plus} onClick={() => setAdding(true)}>
          {t("transactions.own.new")}
        </Button>
      </div>
    </div>
  );
}

/** The categories that hold every word typed: those that start with it first, then those that fit the direction. */
function ranked(categories: string[], query: string, isMoneyIn: boolean): string[] {
  const wanted = fold(query.trim());
  const rankOf = (category: string) => {
    const name = fold(categoryLabel(category));
    const isSpent = category === "transfer.to_people" || !["income", "transfer"].includes(groupOf(category));
    return 4 * Number(name.startsWith(wanted)) + 2 * Number(name.includes(wanted)) + Number(isSpent !== isMoneyIn);
  };
  const textOf = (category: string) =>
    fold(`${categoryLabel(category)} ${categoryLabel(groupOf(category))} ${category}`);
  return categories
    .filter((category) => wanted.split(/\s+/).every((word) => textOf(category).includes(word)))
    .sort((a, b) => rankOf(b) - rankOf(a));
}
