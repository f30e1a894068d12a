import { Card } from "../../ui/card.tsx";
import { toast } from "../../ui/toast.tsx";
import { RatesCard } from "./rates.tsx";
import { RegionForm } from "./region-form.tsx";

export default function GeneralSettings() {
  return (
    <>
      <Card
        title="Where you live"
        lead="This sets how figures and dates are written, and which tax and cancellation rules apply."
      >
        <RegionForm submit="Save" onDone={() => toast("Saved.")} />
      </Card>
      <RatesCard />
    </>
  );
}
