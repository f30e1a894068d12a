import {
  ArrowRightLeft,
  Bell,
  CalendarRange,
  ChartPie,
  House,
  Landmark,
  MessageCircle,
  Repeat,
  Settings,
  Users,
} from "lucide-react";
import { lazy } from "react";
import { HomePage } from "../pages/home/index.tsx";

/** The app's pages, in the menu's order. Those marked `main` are also in a phone's bottom bar. */
export const SECTIONS = [
  { path: "/", label: "Home", icon: House, main: true, page: HomePage },
  {
    path: "/transactions",
    label: "Transactions",
    icon: ArrowRightLeft,
    main: true,
    page: lazy(() => import("../pages/transactions/index.tsx")),
  },
  {
    path: "/spending",
    label: "Spending",
    icon: ChartPie,
    main: true,
    page: lazy(() => import("../pages/spending/index.tsx")),
  },
  { path: "/plan", label: "Plan", icon: CalendarRange, page: lazy(() => import("../pages/plan/index.tsx")) },
  {
    path: "/subscriptions",
    label: "Subscriptions",
    icon: Repeat,
    page: lazy(() => import("../pages/subscriptions/index.tsx")),
  },
  { path: "/wealth", label: "Wealth", icon: Landmark, page: lazy(() => import("../pages/wealth/index.tsx")) },
  { path: "/household", label: "Household", icon: Users, page: lazy(() => import("../pages/household/index.tsx")) },
  {
    path: "/coach",
    label: "Coach",
    icon: MessageCircle,
    main: true,
    page: lazy(() => import("../pages/coach/index.tsx")),
  },
  { path: "/alerts", label: "Alerts", icon: Bell, page: lazy(() => import("../pages/alerts/index.tsx")) },
  { path: "/settings", label: "Settings", icon: Settings, page: lazy(() => import("../pages/settings/index.tsx")) },
];

export type Section = (typeof SECTIONS)[number];

/** The section that an address lies in. */
export function sectionAt(location: string): Section | undefined {
  return SECTIONS.find(({ path }) => location === path || location.startsWith(`${path}/`));
}
