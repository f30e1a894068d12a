import { History } from "lucide-react";
import { useState } from "react";
import { days } from "../../format/dates.ts";
import { t } from "../../messages/text.ts";
import { Button } from "../../ui/button.tsx";
import { Card } from "../../ui/card.tsx";
import { List } from "../../ui/list.tsx";
import { Empty } from "../../ui/states.tsx";
import { AlertRow, type Alerts } from "./alert-row.tsx";
import { Reopen } from "./current.tsx";

const AT_A_TIME = 30;

/** The alerts whose cause has gone, latest first. */
export function PastAlerts({ past }: Alerts) {
  const [shown, setShown] = useState(AT_A_TIME);
  if (past.length === 0) {
    return (
      <Card>
        <Empty icon={History} title={t("alerts.past_none")}>
          {t("alerts.past_none_hint")}
        </Empty>
      </Card>
    );
  }
  return (
    <Card title={t("alerts.past_title")} lead={t("alerts.past_lead")}>
      <List>
        {past.slice(0, shown).map((alert) => (
          <AlertRow
            key={alert.id}
            alert={alert}
            standing={days(alert.raised_on, alert.resolved_on ?? alert.raised_on)}
            actions={alert.state === "suppressed" && <Reopen alert={alert} />}
          />
        ))}
      </List>
      {past.length > shown && <Button onClick={() => setShown(shown + AT_A_TIME)}>{t("alerts.older")}</Button>}
    </Card>
  );
}
