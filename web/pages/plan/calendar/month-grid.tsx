import { useState } from "react";
import { addDays, dayNumber, monthOf } from "../../../../shared/base/dates/dates.ts";
import { useHousehold } from "../../../api/household.ts";
import { day } from "../../../format/dates.ts";
import { money } from "../../../format/figures.ts";
import { locale } from "../../../format/locale.ts";
import { t } from "../../../messages/text.ts";
import { classes } from "../../../ui/classes.ts";
import { Dialog } from "../../../ui/dialog.tsx";
import { EntryList } from "./agenda.tsx";
import styles from "./calendar.module.css";
import type { Entry } from "./entries.ts";

const MOST_IN_A_DAY = 4;

// The first of January 1970 was a Thursday.
const weekday = (date: string) => (dayNumber(date) + 4) % 7;

/** A month in weeks. A click on a day lists all that it holds. */
export function MonthGrid({ month, entries }: { month: string; entries: Entry[] }) {
  const { today } = useHousehold();
  const [opened, setOpened] = useState<string>();
  const on = (date: string) => entries.filter((entry) => entry.date === date);
  const dates = weeksOf(month);
  return (
    <div className={styles.grid}>
      {dates.slice(0, 7).map((date) => (
        <div key={`heading ${date}`} className={styles.weekday} aria-hidden>
          {new Date(date).toLocaleDateString(locale.dates, { weekday: "short", timeZone: "UTC" })}
        </div>
      ))}
      {dates.map((date) => {
        if (monthOf(date) !== month) return <div key={date} className={styles.outside} />;
        const own = on(date);
        const number = (
          <span className={classes(styles.number, date === today && styles.today)}>{Number(date.slice(8))}</span>
        );
        if (own.length === 0)
          return (
            <div key={date} className={styles.day}>
              {number}
            </div>
          );
        const shown = own.length > MOST_IN_A_DAY ? own.slice(0, MOST_IN_A_DAY - 1) : own;
        return (
          <button
            key={date}
            type="button"
            className={styles.day}
            aria-haspopup="dialog"
            onClick={() => setOpened(date)}
          >
            {number}
            {shown.map((entry) => (
              <Chip key={entry.key} entry={entry} />
            ))}
            {shown.length < own.length && (
              <span className="quiet">{t("plan.calendar.others", { count: own.length - shown.length })}</span>
            )}
          </button>
        );
      })}
      {opened && (
        <Dialog title={day(opened, "long")} onClose={() => setOpened(undefined)}>
          <EntryList entries={on(opened)} />
        </Dialog>
      )}
    </div>
  );
}

function Chip({ entry: { name, what, look, amount, currency, state } }: { entry: Entry }) {
  const hasMoney = amount !== undefined && currency;
  return (
    <span
      className={classes(styles.chip, state && (state === "overdue" ? "bad" : "quiet"))}
      title={[what, name, state && t(`plan.calendar.${state}`)].filter(Boolean).join(" · ")}
    >
      <i style={{ background: look.color }} />
      <span className={hasMoney ? "clip" : undefined}>
        {hasMoney ? name : t("plan.calendar.reminder_of", { name, what })}
      </span>
      {hasMoney && (
        <span className={classes("figure", amount > 0 && "good")}>
          {money(Math.abs(amount), currency, { whole: true, signed: amount > 0 })}
        </span>
      )}
    </span>
  );
}

/** The days of the whole weeks that hold a month. */
function weeksOf(month: string): string[] {
  const weekStart = locale.dates === "en-US" ? 0 : 1;
  const first = addDays(`${month}-01`, -((weekday(`${month}-01`) - weekStart + 7) % 7));
  const starts = [0, 7, 14, 21, 28, 35].map((days) => addDays(first, days)).filter((date) => monthOf(date) <= month);
  return starts.flatMap((start) => Array.from({ length: 7 }, (_, index) => addDays(start, index)));
}
