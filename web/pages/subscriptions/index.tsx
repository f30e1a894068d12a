import { Page } from "../../ui/page.tsx";

export default function SubscriptionsPage() {
  return <Page title="Subscriptions">{null}</Page>;
}
