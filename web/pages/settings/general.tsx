import { t } from "../../messages/text.ts";
import { Card } from "../../ui/card.tsx";
import { toast } from "../../ui/toast.tsx";
import { RatesCard } from "./rates.tsx";
import { RegionForm } from "./region-form.tsx";

export default function GeneralSettings() {
  return (
    <>
      <Card title={t("wealth.region.title")} lead={t("wealth.region.lead")}>
        <RegionForm submit={t("common.save")} onDone={() => toast(t("wealth.region.saved"))} />
      </Card>
      <RatesCard />
    </>
  );
}
