import { ChevronRight } from "lucide-react";
import type { ReactNode } from "react";
import type { ToolResult } from "../../../../functions/api-types.ts";
import { useRecordName } from "../../../api/household.ts";
import { rich, t } from "../../../messages/text.ts";
import { ListCard } from "../../../ui/cards.tsx";
import { Row } from "../../../ui/list.tsx";
import { recordLink } from "../../household/kinds.ts";

type Result = ToolResult<"tax_candidates">;
type Missing = Result["missing"][number];

function placeOf({ fact, property }: Missing): string {
  if (fact === "country") return "/settings/general";
  if (fact === "loan") return recordLink("liabilities", "new");
  if (fact === "loan_terms" || fact === "payment_match") return "/wealth/loans";
  if (property) return recordLink("assets", property);
  if (fact === "main_home") return "/household/records/assets";
  return ["children", "birth_year", "school_level"].includes(fact) ? "/household" : "/household/records/household";
}

/** The facts that a tax estimate lacks, each linked to its form. With `named`, each says which property lacks it. */
export function MissingFacts({ missing, named }: { missing: Missing[]; named?: boolean }) {
  const recordName = useRecordName();
  if (missing.length === 0) return null;
  return (
    <ListCard title={t("wealth.tax.missing")} lead={t("wealth.tax.missing_lead")}>
      {missing.map((each) => (
        <Row
          key={each.fact + each.property}
          title={each.how}
          detail={named && each.property && recordName("assets", each.property)}
          open={placeOf(each)}
          value={<ChevronRight className="quiet" />}
        />
      ))}
    </ListCard>
  );
}

export function Documents({ documents }: { documents: string[] }) {
  if (documents.length === 0) return null;
  const strong = (text: ReactNode) => <strong>{text}</strong>;
  return <p className="small">{rich("wealth.tax.keep", { documents: documents.join(". "), strong })}</p>;
}
