import { CalendarDays, Download } from "lucide-react";
import { monthOf } from "../../../../shared/base/dates/dates.ts";
import { download } from "../../../api/files.ts";
import { useHousehold, useRecordName } from "../../../api/household.ts";
import { read, useTool } from "../../../api/queries.ts";
import { Legend } from "../../../charts/frame.tsx";
import { t } from "../../../messages/text.ts";
import { Button } from "../../../ui/button.tsx";
import { Card } from "../../../ui/card.tsx";
import { Notes } from "../../../ui/notes.tsx";
import { Empty, Loaded } from "../../../ui/states.tsx";
import { toast } from "../../../ui/toast.tsx";
import { useMonth } from "../use-month.tsx";
import { Agenda } from "./agenda.tsx";
import styles from "./calendar.module.css";
import { type Entry, entryOfEvent, entryOfPaid, LOOKS } from "./entries.ts";
import { MonthGrid } from "./month-grid.tsx";

export function Calendar() {
  const { today } = useHousehold();
  const recordName = useRecordName();
  // The tool sees a year ahead, which holds eleven whole months after this one.
  const { month, stepper } = useMonth(11);
  const query = useTool("calendar", { days: 365, paid_in: month });
  const entriesOf = (all: Entry[]) =>
    all
      // What is overdue from an earlier month is still to be done, so it stands on today.
      .map((entry) =>
        entry.state === "overdue" && monthOf(entry.date) < monthOf(today) ? { ...entry, date: today } : entry,
      )
      .filter(({ date }) => monthOf(date) === month)
      .sort((a, b) => a.date.localeCompare(b.date) || weightOf(b) - weightOf(a));
  return (
    <>
      <div className="inline apart">
        {stepper}
        <Button icon={Download} onClick={exportCalendar}>
          {t("plan.calendar.export")}
        </Button>
      </div>
      <Loaded query={query} lines={8}>
        {({ events, paid = [], warnings }) => (
          <>
            <Month
              month={month}
              entries={entriesOf([...paid.map(entryOfPaid), ...events.map((each) => entryOfEvent(each, recordName))])}
            />
            <Notes warnings={warnings} />
          </>
        )}
      </Loaded>
    </>
  );
}

// A day's cell shows only a few entries, so deadlines (which have no amount) come first, then the largest amounts.
function weightOf({ amount }: Entry): number {
  return Math.abs(amount ?? Number.MAX_SAFE_INTEGER);
}

function Month({ month, entries }: { month: string; entries: Entry[] }) {
  const looks = Object.values(LOOKS).filter((look) => entries.some((entry) => entry.look === look));
  return (
    <Card>
      {entries.length === 0 ? (
        <Empty icon={CalendarDays} title={t("plan.calendar.empty")}>
          {t("plan.calendar.empty_hint")}
        </Empty>
      ) : (
        <>
          <div className={styles.wide}>
            <MonthGrid month={month} entries={entries} />
            <Legend items={looks} />
          </div>
          <div className={styles.narrow}>
            <Agenda entries={entries} />
          </div>
        </>
      )}
    </Card>
  );
}

async function exportCalendar(): Promise<void> {
  const { text, count } = await read("export_calendar", {});
  download("household-coach.ics", text, "text/calendar");
  toast(t("plan.calendar.exported", { count }));
}
