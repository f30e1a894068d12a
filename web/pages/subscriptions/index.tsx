import { useRoute } from "wouter";
import { t } from "../../messages/text.ts";
import { TabbedPage } from "../../ui/page.tsx";
import { SubscriptionPage } from "./detail/subscription-page.tsx";
import { Inventory } from "./inventory.tsx";
import { Recurring } from "./recurring/recurring.tsx";
import { Savings } from "./savings.tsx";

const TABS = [
  { path: "/subscriptions", label: t("subscriptions.overview"), content: <Inventory /> },
  { path: "/subscriptions/savings", label: t("subscriptions.savings"), content: <Savings /> },
  { path: "/subscriptions/recurring", label: t("subscriptions.all_recurring"), content: <Recurring /> },
];

export default function SubscriptionsPage() {
  const [, one] = useRoute("/subscriptions/of/:ref");
  return one ? (
    <SubscriptionPage key={one.ref} reference={one.ref} />
  ) : (
    <TabbedPage title={t("common.page.subscriptions")} tabs={TABS} />
  );
}
