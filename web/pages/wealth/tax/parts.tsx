import { ChevronRight } from "lucide-react";
import type { ToolResult } from "../../../../functions/api-types.ts";
import { useRecordName } from "../../../api/household.ts";
import { Card } from "../../../ui/card.tsx";
import { List, Row } from "../../../ui/list.tsx";
import { recordLink } from "../../household/kinds.ts";

type Result = ToolResult<"tax_candidates">;
type Missing = Result["missing"][number];

// The facts whose sentence, cut before its command, does not read well.
const REWORDED: Partial<Record<Missing["fact"], string>> = {
  account: "Its bank account",
  filing_status: "The filing status",
  school_level: "Each child's level at school",
  loan_terms: "The loan's amount, rate, length and start",
  payment_match: "The words that the bank shows for the loan's payments",
  market_rate: "Today's rate for such a loan",
  reel_election: "The first year for which the régime réel was chosen, if it was",
  main_home: "Whether the mortgaged property is the main home",
};

function placeOf({ fact, property }: Missing): string {
  if (fact === "country") return "/settings/general";
  if (fact === "loan") return recordLink("liabilities", "new");
  if (fact === "loan_terms" || fact === "payment_match") return "/wealth/loans";
  if (property) return recordLink("assets", property);
  if (fact === "main_home") return "/household/records/assets";
  return ["children", "birth_year", "school_level"].includes(fact) ? "/household" : "/household/records/household";
}

/** What is not recorded. Each leads to the form that takes it. With `named`, each says which property lacks it. */
export function MissingFacts({ missing, named }: { missing: Missing[]; named?: boolean }) {
  const recordName = useRecordName();
  if (missing.length === 0) return null;
  return (
    <Card title="To complete these figures" lead="Nothing is guessed. Open a line to record it.">
      <List>
        {missing.map((each) => (
          <Row
            key={each.fact + each.property}
            title={REWORDED[each.fact] ?? each.how.split(": `")[0]}
            detail={named && each.property && recordName("assets", each.property)}
            open={placeOf(each)}
            value={<ChevronRight className="quiet" />}
          />
        ))}
      </List>
    </Card>
  );
}

export function Documents({ documents }: { documents: string[] }) {
  if (documents.length === 0) return null;
  return (
    <p className="small">
      <strong>Keep:</strong> {documents.join(". ")}.
    </p>
  );
}
