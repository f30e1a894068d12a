import { Settings } from "lucide-react";
import type { ReactNode } from "react";
import { useHousehold } from "../../api/household.ts";
import { useRead } from "../../api/queries.ts";
import { LinkButton } from "../../ui/button.tsx";
import { NeedsData } from "../../ui/needs-data.tsx";
import { TabbedPage } from "../../ui/page.tsx";
import { Loaded } from "../../ui/states.tsx";
import type { Alerts } from "./alert-row.tsx";
import { CurrentAlerts } from "./current.tsx";
import { PastAlerts } from "./past.tsx";
import { WeeklySummary } from "./week.tsx";

const PROMISE = "With a bank file, you are told of a low balance, a double charge, a price rise or missing pay.";

const TABS = [
  { path: "/alerts", label: "Open", content: <WithAlerts View={CurrentAlerts} /> },
  { path: "/alerts/week", label: "Weekly summary", content: <Week /> },
  { path: "/alerts/past", label: "Past", content: <WithAlerts View={PastAlerts} /> },
];

export default function AlertsPage() {
  const settings = !useHousehold().is_demo && (
    <LinkButton to="/settings/alerts" icon={Settings}>
      Notifications
    </LinkButton>
  );
  return <TabbedPage title="Alerts" actions={settings} tabs={TABS} />;
}

function WithAlerts({ View }: { View(alerts: Alerts): ReactNode }) {
  return (
    <Loaded query={useRead("read_alerts", {})} lines={5}>
      {(alerts) => {
        // A lease or a bank link can raise an alert before there is any account.
        const hasAny = alerts.open.length + alerts.set_aside.length + alerts.past.length > 0;
        const view = <View {...alerts} />;
        return hasAny ? view : <NeedsData promise={PROMISE}>{view}</NeedsData>;
      }}
    </Loaded>
  );
}

function Week() {
  const query = useRead("read_weekly_summary", {});
  return (
    <NeedsData promise="With a bank file, each week is set against your usual one.">
      <Loaded query={query} lines={5}>
        {(week) => <WeeklySummary {...week} />}
      </Loaded>
    </NeedsData>
  );
}
