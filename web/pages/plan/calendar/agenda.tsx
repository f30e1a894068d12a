import { useHousehold } from "../../../api/household.ts";
import { day } from "../../../format/dates.ts";
import { t } from "../../../messages/text.ts";
import { Emblem } from "../../../ui/category.tsx";
import { Badge } from "../../../ui/figures.tsx";
import { List, Row } from "../../../ui/list.tsx";
import { Movement } from "../../../ui/money.tsx";
import type { Entry } from "./entries.ts";

/** A month's entries under their days. In the running month, those that are done are folded away. */
export function Agenda({ entries }: { entries: Entry[] }) {
  const { today } = useHousehold();
  const done = entries.filter(({ date, state }) => date < today && state !== "overdue");
  const coming = entries.filter((entry) => !done.includes(entry));
  if (done.length === 0 || coming.length === 0) return <Days entries={entries} />;
  return (
    <>
      <Days entries={coming} />
      <details>
        <summary className="quiet">{t("plan.calendar.earlier", { count: done.length })}</summary>
        <Days entries={done} />
      </details>
    </>
  );
}

function Days({ entries }: { entries: Entry[] }) {
  const { today } = useHousehold();
  return [...new Set(entries.map(({ date }) => date))].map((date) => (
    <section key={date} className="stack tight">
      <h2 className="quiet small">{date === today ? t("plan.calendar.today") : day(date, "weekday")}</h2>
      <EntryList entries={entries.filter((entry) => entry.date === date)} />
    </section>
  ));
}

export function EntryList({ entries }: { entries: Entry[] }) {
  return (
    <List>
      {entries.map(({ key, name, what, look, to, account, amount, currency, estimate, state }) => (
        <Row
          key={key}
          icon={<Emblem icon={look.icon} color={look.color} />}
          title={name}
          detail={[what, account].filter(Boolean).join(" · ")}
          open={to}
          value={amount === undefined ? null : <Movement value={amount} currency={currency} />}
          valueDetail={
            state === "overdue" ? (
              <Badge tone="bad">{t("plan.calendar.overdue")}</Badge>
            ) : (
              (state || estimate) && t(`plan.calendar.${state ?? "estimate"}`)
            )
          }
        />
      ))}
    </List>
  );
}
