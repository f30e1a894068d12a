import { SlidersHorizontal } from "lucide-react";
import { useEffect, useRef, useState } from "react";
import { useMemberName, useRecordName } from "../../../api/household.ts";
import { t } from "../../../messages/text.ts";
import { Button } from "../../../ui/button.tsx";
import { DialogButton } from "../../../ui/dialog.tsx";
import { SelectField, TextField } from "../../../ui/fields.tsx";
import { AccountField, CategoryField } from "../../../ui/household-fields.tsx";
import { useParameter } from "../../../ui/use-parameter.ts";
import { Chip } from "../chip.tsx";
import { useKeys } from "../use-keys.ts";
import { FilterForm } from "./filter-form.tsx";
import { CHIP_WORDS, choicesUnder } from "./filter-words.ts";
import styles from "./list.module.css";
import { clearFilters, type FilterName, setFilters, type Written } from "./use-filters.ts";

const TYPING_PAUSE_MS = 60;

const ORDERS = [["", t("transactions.newest")], ...Object.entries(choicesUnder("transactions.order."))] as const;

/** The search box, the commonest filters, and a chip for each filter that is set. */
export function FilterBar({ written }: { written: Written }) {
  const [sort = "", setSort] = useParameter("sort");
  const bound = (name: FilterName) => ({
    bare: true,
    value: written[name] ?? "",
    onChange: ({ target }: { target: { value: string } }) => setFilters({ [name]: target.value }),
  });
  return (
    <div className="stack tight">
      <div className={styles.bar}>
        <SearchBox query={written.q ?? ""} />
        <div className={styles.quick}>
          <CategoryField
            label={t("common.category")}
            none={t("transactions.all_categories")}
            groups
            {...bound("category")}
          />
          <AccountField label={t("common.account")} none={t("transactions.all_accounts")} {...bound("account")} />
        </div>
        <SelectField
          label={t("transactions.order")}
          bare
          choices={ORDERS}
          value={sort}
          onChange={({ target }) => setSort(target.value)}
        />
        <DialogButton icon={SlidersHorizontal} text={t("transactions.filters")} title={t("transactions.filters")}>
          <FilterForm written={written} />
        </DialogButton>
      </div>
      <Chips written={written} />
    </div>
  );
}

function SearchBox({ query }: { query: string }) {
  // What was typed and has not reached the address yet.
  const [draft, setDraft] = useState<string>();
  const box = useRef<HTMLInputElement>(null);
  useKeys({ "/": () => box.current?.select() });
  useEffect(() => {
    if (draft === undefined) return;
    const timer = setTimeout(() => {
      setFilters({ q: draft });
      setDraft((latest) => (latest === draft ? undefined : latest));
    }, TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [draft]);
  return (
    <TextField
      ref={box}
      bare
      type="search"
      label={t("transactions.search")}
      placeholder={t("transactions.search_list")}
      maxLength={500}
      value={draft ?? query}
      onChange={({ target }) => setDraft(target.value)}
    />
  );
}

function Chips({ written }: { written: Written }) {
  const names = { member: useMemberName(), record: useRecordName() };
  const set = Object.entries(written) as [FilterName, string][];
  if (set.length === 0) return null;
  return (
    <ul className="inline" aria-label={t("transactions.filters_in_use")}>
      {set.map(([name, value]) => (
        <li key={name} className={styles.chip}>
          <Chip text={CHIP_WORDS[name](value, names) ?? value} onRemove={() => setFilters({ [name]: "" })} />
        </li>
      ))}
      {set.length > 1 && (
        <li>
          <Button kind="quiet" small onClick={clearFilters}>
            {t("transactions.clear_all")}
          </Button>
        </li>
      )}
    </ul>
  );
}
