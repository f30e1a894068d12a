import { Check, Plus } from "lucide-react";
import { type KeyboardEvent, useEffect, useId, useRef, useState } from "react";
import { fold } from "../../../shared/base/text/words.ts";
import { useHousehold } from "../../api/household.ts";
import { categoryLabel, groupNote, groupOf } from "../../format/labels.ts";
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

/** Finds a category by a few letters, or makes a new one. */
export function CategoryPicker({ current, isMoneyIn, onPick }: Props) {
  const [query, setQuery] = useState("");
  const [place, setPlace] = useState(0);
  const [isAdding, setAdding] = useState(false);
  const shown = ranked(useHousehold().categories, query, isMoneyIn);
  const id = useId();
  const box = useRef<HTMLInputElement>(null);
  useEffect(() => {
    // A dialog around it takes the focus when it opens, which is after this.
    if (!isAdding) queueMicrotask(() => box.current?.focus());
  }, [isAdding]);

  const press = (event: KeyboardEvent) => {
    const step = { ArrowDown: 1, ArrowUp: -1, Enter: 0 }[event.key];
    if (step === undefined || event.nativeEvent.isComposing) return;
    event.preventDefault();
    if (shown.length === 0) return setAdding(step === 0);
    const next = (place + step + shown.length) % shown.length;
    if (step === 0) return void onPick(shown[next] as string);
    setPlace(next);
    document.getElementById(`${id}-${next}`)?.scrollIntoView({ block: "nearest" });
  };

  if (isAdding) {
    return (
      <CloseDialog value={() => setAdding(false)}>
        <NewCategoryForm submit="Add and use it" name={query.trim()} onAdded={onPick} />
      </CloseDialog>
    );
  }
  return (
    <div className="stack tight">
      <TextField
        ref={box}
        bare
        label="Find a category"
        placeholder="Find a category"
        role="combobox"
        aria-expanded={shown.length > 0}
        aria-controls={id}
        aria-activedescendant={shown.length > 0 ? `${id}-${place}` : undefined}
        value={query}
        onChange={({ target }) => {
          setQuery(target.value);
          setPlace(0);
        }}
        onKeyDown={press}
      />
      <div
        key={query}
        id={id}
        role="listbox"
        aria-label="Categories"
        className={styles.options}
        hidden={shown.length === 0}
      >
        {shown.map((category, index) => (
          <button
            key={category}
            id={`${id}-${index}`}
            type="button"
            role="option"
            tabIndex={-1}
            aria-selected={index === place}
            onClick={() => onPick(category)}
          >
            <CategoryIcon category={category} />
            <span className="clip">{categoryLabel(category)}</span>
            {category === current && <Check aria-label="The present one" />}
            <span className="quiet small">{groupNote(category)}</span>
          </button>
        ))}
      </div>
      {shown.length === 0 && <p className="quiet small">No category has that name.</p>}
      <div>
        <Button kind="quiet" small icon={Plus} onClick={() => setAdding(true)}>
          New category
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
