import { Baby } from "lucide-react";
import { useHousehold } from "../../api/household.ts";
import { useTool } from "../../api/queries.ts";
import { days } from "../../format/dates.ts";
import { t } from "../../messages/text.ts";
import { LinkButton } from "../../ui/button.tsx";
import { EmptyCard } from "../../ui/cards.tsx";
import { Notes } from "../../ui/notes.tsx";
import { Loaded } from "../../ui/states.tsx";
import { ChildCard } from "./child-card.tsx";
import { recordLink } from "./kinds.ts";
import { AddButton, RecordDialog } from "./record-dialog.tsx";
import { useMonths } from "./use-months.ts";

export function Children() {
  const child = useHousehold().members.find(({ role }) => role === "child");
  const [months, monthsControl] = useMonths([3, 6, 12], 6);
  const query = useTool("kids_money", { months }, { enabled: child !== undefined });
  if (!child) {
    const add = (
      <LinkButton kind="primary" to={recordLink("members", "new")}>
        {t("household.add", { kind: "members" })}
      </LinkButton>
    );
    return <EmptyCard icon={Baby} title={t("household.no_child")} action={add} hint={t("household.no_child_help")} />;
  }
  return (
    <Loaded query={query}>
      {({ period, children, warnings }) => (
        <>
          <div className="inline apart">
            <div className="inline">
              {monthsControl}
              <span className="quiet small">{days(period.from, period.to)}</span>
            </div>
            <AddButton kind="kid_budgets" />
          </div>
          {children.map((each) => (
            <ChildCard key={each.member} child={each} period={period} />
          ))}
          <Notes warnings={warnings} except={["nothing_attributed"]} />
          <RecordDialog kind="kid_budgets" start={{ member: child.id }} />
        </>
      )}
    </Loaded>
  );
}
