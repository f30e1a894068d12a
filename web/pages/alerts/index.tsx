import { Settings } from "lucide-react";
import type { ReactNode } from "react";
import { useHousehold } from "../../api/household.ts";
import { useRead } from "../../api/queries.ts";
import { t } from "../../messages/text.ts";
import { LinkButton } from "../../ui/button.tsx";
import { NeedsData } from "../../ui/needs-data.tsx";
import { TabbedPage } from "../../ui/page.tsx";
import { Loaded } from "../../ui/states.tsx";
import type { Alerts } from "./alert-row.tsx";
import { CurrentAlerts, PastAlerts } from "./lists.tsx";
import { WeeklySummary } from "./week.tsx";

const TABS = [
  { path: "/alerts", label: t("alerts.open"), content: <WithAlerts View={CurrentAlerts} /> },
  { path: "/alerts/week", label: t("alerts.week"), content: <Week /> },
  { path: "/alerts/past", label: t("alerts.past"), content: <WithAlerts View={PastAlerts} /> },
];

export default function AlertsPage() {
  const settings = !useHousehold().is_demo && (
    <LinkButton to="/settings/alerts" icon={Settings}>
      {t("alerts.settings")}
    </LinkButton>
  );
  return <TabbedPage title={t("common.page.alerts")} actions={settings} tabs={TABS} />;
}

function WithAlerts({ View }: { View(alerts: Alerts): ReactNode }) {
  return (
    <Loaded query={useRead("read_alerts", {})} lines={5}>
      {(alerts) => {
        // A lease or a bank link can raise an alert before there is any account.
        const hasAny = alerts.open.length + alerts.set_aside.length + alerts.past.length > 0;
        const view = <View {...alerts} />;
        return hasAny ? view : <NeedsData promise={t("alerts.promise")}>{view}</NeedsData>;
      }}
    </Loaded>
  );
}

function Week() {
  const query = useRead("read_weekly_summary", {});
  return (
    <NeedsData promise={t("alerts.week_promise")}>
      <Loaded query={query} lines={5}>
        {(week) => <WeeklySummary {...week} />}
      </Loaded>
    </NeedsData>
  );
}
