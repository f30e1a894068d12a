import { Download } from "lucide-react";
import { download } from "../../api/files.ts";
import { useHousehold } from "../../api/household.ts";
import { read } from "../../api/queries.ts";
import { number } from "../../format/figures.ts";
import { Button } from "../../ui/button.tsx";
import { Card } from "../../ui/card.tsx";

const FORMATS = [
  { format: "csv", extension: "csv", text: "For a spreadsheet" },
  { format: "json", extension: "json", text: "As JSON" },
  { format: "hledger", extension: "journal", text: "As an hledger journal" },
] as const;

export function ExportCard() {
  const { today } = useHousehold();
  const save = async ({ format, extension }: (typeof FORMATS)[number]) => {
    // A spreadsheet expects the decimal mark of its user's country.
    const decimal_comma = format === "csv" && number(0.5).includes(",");
    download(`household-${today}.${extension}`, (await read("export_ledger", { format, decimal_comma })).text);
  };
  return (
    <Card title="Export" lead="Every transaction, with its category, tags and note. The file is not encrypted.">
      <div className="inline">
        {FORMATS.map((each) => (
          <Button key={each.format} icon={Download} onClick={() => save(each)}>
            {each.text}
          </Button>
        ))}
      </div>
    </Card>
  );
}
