import { Building2, Pencil, Plus } from "lucide-react";
import type { ToolResult } from "../../../../functions/api-types.ts";
import { useRecordName } from "../../../api/household.ts";
import { useTool } from "../../../api/queries.ts";
import { t } from "../../../messages/text.ts";
import { LinkButton } from "../../../ui/button.tsx";
import { EmptyCard } from "../../../ui/cards.tsx";
import { Segmented } from "../../../ui/fields.tsx";
import { Notes } from "../../../ui/notes.tsx";
import { Remarks } from "../../../ui/remarks.tsx";
import { Callout, Loaded } from "../../../ui/states.tsx";
import { useParameter } from "../../../ui/use-parameter.ts";
import { recordLink } from "../../household/kinds.ts";
import { MissingFacts } from "../tax/parts.tsx";
import { useTaxYear } from "../use-tax-year.tsx";
import { CashFlow, YearResult } from "./cash-flow.tsx";
import { Commitment, Equity } from "./holding.tsx";
import { Regimes } from "./regimes.tsx";

type Result = ToolResult<"rental_overview">;

export function Rental() {
  const { year, stepper } = useTaxYear();
  const recordName = useRecordName();
  const [asked, setAsked] = useParameter("property");
  return (
    <Loaded query={useTool("rental_overview", { year })} lines={8}>
      {(result) => {
        const shown = result.properties.find(({ property }) => property === asked) ?? result.properties[0];
        if (!shown) return <NoProperty notes={result.notes} />;
        const { property, currency, cashflow, pnl, scheme, tax, indicators } = shown;
        const choices = result.properties.map((each) => [each.property, recordName("assets", each.property)] as const);
        return (
          <>
            <div className="inline apart">
              {choices.length > 1 ? (
                <Segmented
                  label={t("wealth.kind.real_estate")}
                  choices={choices}
                  value={property}
                  onChange={setAsked}
                />
              ) : (
                <strong>{recordName("assets", property)}</strong>
              )}
              <LinkButton icon={Pencil} to={recordLink("assets", property)}>
                {t("common.edit")}
              </LinkButton>
            </div>
            <MissingFacts missing={result.missing.filter((each) => (each.property ?? property) === property)} />
            {cashflow?.months.some(({ rent, instalment, costs }) => rent || instalment || costs) ? (
              <CashFlow property={property} cashflow={cashflow} currency={currency} />
            ) : (
              <Callout>{t("wealth.rental.unseen")}</Callout>
            )}
            <div className={scheme ? "columns" : undefined}>
              {indicators && <Equity indicators={indicators} currency={currency} />}
              {scheme && <Commitment scheme={scheme} currency={currency} />}
            </div>
            {tax && stepper(tax.year)}
            <div className="columns wide-last">
              <div className="stack">{pnl && <YearResult property={property} pnl={pnl} currency={currency} />}</div>
              {tax && <Regimes tax={tax} currency={currency} />}
            </div>
            <Remarks sentences={[...shown.notes, ...result.notes]} />
            <Notes warnings={result.warnings} />
          </>
        );
      }}
    </Loaded>
  );
}

function NoProperty({ notes }: Pick<Result, "notes">) {
  return (
    <EmptyCard
      icon={Building2}
      title={t("wealth.rental.empty")}
      action={
        <LinkButton icon={Plus} to={recordLink("assets", "new")}>
          {t("wealth.rental.add")}
        </LinkButton>
      }
      hint={t("wealth.rental.explained", { seen: notes.length > 0 })}
    />
  );
}
