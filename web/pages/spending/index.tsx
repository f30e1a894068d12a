import { Page } from "../../ui/page.tsx";

export default function SpendingPage() {
  return <Page title="Spending">{null}</Page>;
}
