import { Download } from "lucide-react";
import { download } from "../../api/files.ts";
import { useHousehold } from "../../api/household.ts";
import { read } from "../../api/queries.ts";
import { number } from "../../format/figures.ts";
import { t } from "../../messages/text.ts";
import { Button } from "../../ui/button.tsx";
import { Card } from "../../ui/card.tsx";

const EXTENSIONS = { csv: "csv", json: "json", hledger: "journal" };
type Format = keyof typeof EXTENSIONS;

export function ExportCard() {
  const { today } = useHousehold();
  const save = async (format: Format) => {
    // A spreadsheet expects the decimal mark of its user's country.
    const decimal_comma = format === "csv" && number(0.5).includes(",");
    download(`household-${today}.${EXTENSIONS[format]}`, (await read("export_ledger", { format, decimal_comma })).text);
  };
  return (
    <Card title={t("importing.export")} lead={t("importing.export_lead")}>
      <div className="inline">
        {(Object.keys(EXTENSIONS) as Format[]).map((format) => (
          <Button key={format} icon={Download} onClick={() => save(format)}>
            {t("importing.export_as", { format })}
          </Button>
        ))}
      </div>
    </Card>
  );
}
