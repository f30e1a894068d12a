import { lazy } from "react";
import { useHousehold } from "../../api/household.ts";
import { TabbedPage } from "../../ui/page.tsx";

// What is `own` belongs to the installation, and has no meaning for the demo household.
const TABS = [
  { path: "", label: "Accounts", View: lazy(() => import("./accounts.tsx")) },
  { path: "/imports", label: "Files", View: lazy(() => import("./imports.tsx")) },
  { path: "/banks", label: "Bank links", own: true, View: lazy(() => import("./banks.tsx")) },
  { path: "/general", label: "Region", View: lazy(() => import("./general.tsx")) },
  { path: "/models", label: "Model", View: lazy(() => import("./models.tsx")) },
  { path: "/privacy", label: "Privacy", View: lazy(() => import("./privacy.tsx")) },
  { path: "/clients", label: "AI apps", own: true, View: lazy(() => import("./clients.tsx")) },
  { path: "/devices", label: "Devices", own: true, View: lazy(() => import("./devices.tsx")) },
  { path: "/alerts", label: "Notifications", own: true, View: lazy(() => import("./alerts.tsx")) },
  { path: "/daily-run", label: "Daily run", own: true, View: lazy(() => import("./daily-run.tsx")) },
  { path: "/backups", label: "Backups", own: true, View: lazy(() => import("./backups.tsx")) },
];

export default function SettingsPage() {
  const { is_demo } = useHousehold();
  const tabs = TABS.filter(({ own }) => !(own && is_demo)).map(({ path, label, View }) => ({
    path: `/settings${path}`,
    label,
    content: <View />,
  }));
  return <TabbedPage title="Settings" tabs={tabs} />;
}
