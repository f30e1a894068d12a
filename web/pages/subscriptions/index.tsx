import { useRoute } from "wouter";
import { TabbedPage } from "../../ui/page.tsx";
import { SubscriptionPage } from "./detail/subscription-page.tsx";
import { Inventory } from "./inventory.tsx";
import { Recurring } from "./recurring/recurring.tsx";
import { Savings } from "./savings.tsx";

const TABS = [
  { path: "/subscriptions", label: "Overview", content: <Inventory /> },
  { path: "/subscriptions/savings", label: "Savings", content: <Savings /> },
  { path: "/subscriptions/recurring", label: "All recurring", content: <Recurring /> },
];

export default function SubscriptionsPage() {
  const [, one] = useRoute("/subscriptions/of/:ref");
  return one ? (
    <SubscriptionPage key={one.ref} reference={one.ref} />
  ) : (
    <TabbedPage title="Subscriptions" tabs={TABS} />
  );
}
