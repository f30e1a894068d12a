import {
  ArrowRightLeft,
  Bell,
  CalendarRange,
  ChartPie,
  House,
  Landmark,
  type LucideIcon,
  MessageCircle,
  Repeat,
  Settings,
  Users,
} from "lucide-react";
import { type ComponentType, lazy } from "react";
import { type Code, t } from "../messages/text.ts";
import { HomePage } from "../pages/home/index.tsx";

/** The app's pages, in the menu's order. Those marked `main` are also in a phone's bottom bar. */
export const SECTIONS: Section[] = [
  { path: "/", label: t("common.page.home"), icon: House, main: true, page: HomePage },
  section("transactions", ArrowRightLeft, () => import("../pages/transactions/index.tsx"), "main"),
  section("spending", ChartPie, () => import("../pages/spending/index.tsx"), "main"),
  section("plan", CalendarRange, () => import("../pages/plan/index.tsx")),
  section("subscriptions", Repeat, () => import("../pages/subscriptions/index.tsx")),
  section("wealth", Landmark, () => import("../pages/wealth/index.tsx")),
  section("household", Users, () => import("../pages/household/index.tsx")),
  section("coach", MessageCircle, () => import("../pages/coach/index.tsx"), "main"),
  section("alerts", Bell, () => import("../pages/alerts/index.tsx")),
  section("settings", Settings, () => import("../pages/settings/index.tsx")),
];

export type Section = { path: string; label: string; icon: LucideIcon; main: boolean; page: ComponentType };

type Name = { [Each in Code]: Each extends `common.page.${infer Name}` ? Name : never }[Code];

function section(
  name: Name,
  icon: LucideIcon,
  load: () => Promise<{ default: ComponentType }>,
  main?: "main",
): Section {
  return { path: `/${name}`, label: t(`common.page.${name}`), icon, main: Boolean(main), page: lazy(load) };
}

/** The section that an address lies in. */
export function sectionAt(location: string): Section | undefined {
  return SECTIONS.find(({ path }) => location === path || location.startsWith(`${path}/`));
}
