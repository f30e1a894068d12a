import { Baby } from "lucide-react";
import { useHousehold } from "../../api/household.ts";
import { useTool } from "../../api/queries.ts";
import { days } from "../../format/dates.ts";
import { t } from "../../messages/text.ts";
import { LinkButton } from "../../ui/button.tsx";
import { Card } from "../../ui/card.tsx";
import { Notes } from "../../ui/notes.tsx";
import { Empty, Loaded } from "../../ui/states.tsx";
import { ChildCard } from "./child-card.tsx";
import { recordLink } from "./kinds.ts";
import { useMonths } from "./months.tsx";
import { AddButton, RecordDialog } from "./record-dialog.tsx";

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
    return (
      <Card>
        <Empty icon={Baby} title={t("household.no_child")} action={add}>
          {t("household.no_child_help")}
        </Empty>
      </Card>
    );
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
