import type { ReactNode } from "react";
import { Link } from "wouter";
import { useHousehold } from "../api/household.ts";
import { type TransactionFilters, transactionsLink } from "../api/links.ts";
import { type MoneyStyle, plainMoney } from "../format/figures.ts";
import { t } from "../messages/text.ts";
import { classes, type Tone } from "./classes.ts";
import styles from "./figures.module.css";

interface MoneyProps extends MoneyStyle {
  /** In major units, as a tool gave it. Null is unknown, which is not zero. */
  value: number | null | undefined;
  /** The household's, unless given. */
  currency?: string;
  tone?: Tone;
  /** Makes the figure open the transactions behind it. */
  behind?: TransactionFilters;
}

export function Money({ value, currency, tone, behind, ...style }: MoneyProps) {
  const household = useHousehold();
  if (value === null || value === undefined) return <span className="quiet">{t("common.unknown")}</span>;
  const text = plainMoney(value, currency ?? household.currency, style);
  if (!behind) return <span className={classes("figure", tone)}>{text}</span>;
  return (
    <Link
      href={transactionsLink(behind)}
      className={classes("figure", styles.link, tone)}
      title={t("common.show_transactions")}
    >
      {text}
    </Link>
  );
}

/** A row of `Stat`s, which wraps on a phone. */
export function Stats({ children }: { children: ReactNode }) {
  return <dl className={styles.stats}>{children}</dl>;
}

interface StatProps {
  label: ReactNode;
  /** A line under the figure: what it is compared with, or rests on. */
  note?: ReactNode;
  size?: "small" | "hero";
  children: ReactNode;
}

/** One figure with its name. It stands inside `Stats`. */
export function Stat({ label, note, size, children }: StatProps) {
  return (
    <div className={classes(styles.stat, size && styles[size])}>
      <dt>{label}</dt>
      <dd className={styles.value}>{children}</dd>
      {note && <dd className="quiet small">{note}</dd>}
    </div>
  );
}

/** Names with their values, a line each. A line that is false or null is left out. */
export function Facts({ lines }: { lines: (readonly [name: string, value: ReactNode] | false | null)[] }) {
  return (
    <dl className={styles.facts}>
      {lines.map(
        (line) =>
          line && (
            <div key={line[0]}>
              <dt>{line[0]}</dt>
              <dd>{line[1]}</dd>
            </div>
          ),
      )}
    </dl>
  );
}

export function Badge({ tone, children }: { tone?: Tone | "accent"; children: ReactNode }) {
  return <span className={classes(styles.badge, tone && styles[tone])}>{children}</span>;
}

interface MeterProps {
  value: number;
  max: number;
  /** Where a tick stands, such as the usual amount. */
  mark?: number | null;
  /** A CSS colour, such as `colorOf` a category. */
  color?: string;
}

/** A bar that pictures figures which the text beside it states. */
export function Meter({ value, max, mark, color = "var(--green)" }: MeterProps) {
  const share = (part: number) => `${max > 0 ? Math.min(100, Math.max(0, (100 * part) / max)) : 0}%`;
  return (
    <span className={styles.meter} aria-hidden>
      <span style={{ width: share(value), background: color }} />
      {typeof mark === "number" && <i style={{ left: share(mark) }} />}
    </span>
  );
}
