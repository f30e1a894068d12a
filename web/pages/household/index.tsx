import { Page } from "../../ui/page.tsx";

export default function HouseholdPage() {
  return <Page title="Household">{null}</Page>;
}
