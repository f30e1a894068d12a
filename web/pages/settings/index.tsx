import { lazy } from "react";
import { useHousehold } from "../../api/household.ts";
import { t } from "../../messages/text.ts";
import { TabbedPage } from "../../ui/page.tsx";

// A tab marked `own` is about the real home, and is hidden in the demo.
const TABS = [
  { path: "", label: t("settings.tab.accounts"), View: lazy(() => import("./accounts.tsx")) },
  { path: "/imports", label: t("settings.tab.imports"), View: lazy(() => import("./imports.tsx")) },
  { path: "/banks", label: t("settings.tab.banks"), own: true, View: lazy(() => import("./banks.tsx")) },
  { path: "/general", label: t("settings.tab.general"), View: lazy(() => import("./general.tsx")) },
  { path: "/models", label: t("settings.tab.models"), View: lazy(() => import("./models.tsx")) },
  { path: "/privacy", label: t("settings.tab.privacy"), View: lazy(() => import("./privacy.tsx")) },
  { path: "/clients", label: t("settings.tab.clients"), own: true, View: lazy(() => import("./clients.tsx")) },
  { path: "/devices", label: t("settings.tab.devices"), own: true, View: lazy(() => import("./devices.tsx")) },
  { path: "/alerts", label: t("settings.tab.alerts"), own: true, View: lazy(() => import("./alerts.tsx")) },
  { path: "/daily-run", label: t("settings.tab.daily_run"), own: true, View: lazy(() => import("./daily-run.tsx")) },
  { path: "/backups", label: t("settings.tab.backups"), own: true, View: lazy(() => import("./backups.tsx")) },
];

export default function SettingsPage() {
  const { is_demo } = useHousehold();
  const tabs = TABS.filter(({ own }) => !(own && is_demo)).map(({ path, label, View }) => ({
    path: `/settings${path}`,
    label,
    content: <View />,
  }));
  return <TabbedPage title={t("common.page.settings")} tabs={tabs} />;
}
