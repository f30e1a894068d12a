import { memo } from "react";
import { day } from "../../../format/dates.ts";
import { money } from "../../../format/figures.ts";
import { categoryLabel } from "../../../format/labels.ts";
import { t } from "../../../messages/text.ts";
import { CategoryIcon } from "../../../ui/category.tsx";
import { classes } from "../../../ui/classes.ts";
import { Badge, Money } from "../../../ui/figures.tsx";
import { tagLabel } from "./filter-words.ts";
import styles from "./list.module.css";
import { openTransaction } from "./use-filters.ts";
import type { Line } from "./use-lines.ts";

const TAGS_SHOWN = 2;

/** One line of the list. It is drawn once, however often the list around it scrolls. */
export const LineView = memo(function LineView({ line }: { line: Line }) {
  const { ref, date, merchant, description, note, category, account, amount, currency, flow, tags = [] } = line;
  const isMoved = flow === "transfer" || flow === "saving";
  const isUnknown = category === "other.uncategorized";
  return (
    <button type="button" className={styles.line} onClick={() => openTransaction(ref)}>
      <span className={classes(styles.column, "quiet small figure")}>{day(date)}</span>
      <CategoryIcon category={category} />
      <span className={styles.words}>
        <span className={styles.merchant}>
          <span className="clip">{merchant}</span>
          {tags.slice(0, TAGS_SHOWN).map((tag) => (
            <span key={tag} className="wide-only">
              <Badge>{tagLabel(tag)}</Badge>
            </span>
          ))}
        </span>
        <span className={classes(styles.column, "clip quiet small")}>{note ? <em>{note}</em> : description}</span>
        <span className={classes(styles.compact, "clip quiet small")}>
          {day(date)} · {categoryLabel(category)}
        </span>
      </span>
      <span className={classes(styles.column, "clip small", isUnknown && "warn")}>{categoryLabel(category)}</span>
      <span className={classes(styles.column, "clip quiet small")}>{account}</span>
      <span className={classes(styles.amount, isMoved && "quiet")}>
        <Money value={amount} currency={currency} signed tone={amount > 0 && !isMoved ? "good" : undefined} />
        <span className="quiet small figure">{remarkOn(line)}</span>
      </span>
    </button>
  );
});

function remarkOn({ pending, part_of, converted, currency }: Line): string | null {
  if (pending) return t("transactions.pending");
  if (converted) return money(converted.amount, converted.currency, { signed: true });
  return part_of === undefined ? null : t("transactions.part_of", { amount: money(part_of, currency) });
}
