import { Landmark } from "lucide-react";
import type { ToolResult } from "../../../../functions/api-types.ts";
import { useTool } from "../../../api/queries.ts";
import { days } from "../../../format/dates.ts";
import { money } from "../../../format/figures.ts";
import { t } from "../../../messages/text.ts";
import { LinkButton } from "../../../ui/button.tsx";
import { Card } from "../../../ui/card.tsx";
import { EmptyCard, ListCard } from "../../../ui/cards.tsx";
import { Facts, Money, Stat, Stats } from "../../../ui/figures.tsx";
import { Row } from "../../../ui/list.tsx";
import { moneyFact } from "../../../ui/money.tsx";
import { NeedsData } from "../../../ui/needs-data.tsx";
import { Notes } from "../../../ui/notes.tsx";
import { Remarks } from "../../../ui/remarks.tsx";
import { Source } from "../../../ui/source.tsx";
import { Empty, Loaded } from "../../../ui/states.tsx";
import { useTaxYear } from "../use-tax-year.tsx";
import { Candidate } from "./candidate.tsx";
import { MissingFacts } from "./parts.tsx";

type Result = ToolResult<"tax_candidates">;

const COUNTRIES = new Intl.DisplayNames("en", { type: "region" });

export function Tax() {
  const { year, stepper } = useTaxYear();
  return (
    <NeedsData promise={t("wealth.tax.promise")}>
      <Loaded query={useTool("tax_candidates", { year })} lines={8}>
        {(result) => (
          <>
            {stepper(result.year)}
            {result.status === "ok" ? <Year {...result} /> : <NoRules {...result} />}
            <Notes warnings={result.warnings} />
          </>
        )}
      </Loaded>
    </NeedsData>
  );
}

function Year(result: Result) {
  const { estimated_total, currency, period, country, candidates, missing, notes } = result;
  const unknown = candidates.filter(({ estimated_saving }) => estimated_saving === null).length;
  const note = [
    country && COUNTRIES.of(country),
    period && days(period.from, period.to),
    unknown > 0 && estimated_total !== null && t("wealth.tax.without", { unknown }),
  ];
  return (
    <>
      <Card>
        {candidates.length === 0 ? (
          <Empty icon={Landmark} title={t("wealth.tax.empty")} />
        ) : (
          <Stats>
            <Stat
              label={t("wealth.tax.saving")}
              size={estimated_total === null ? undefined : "hero"}
              note={note.filter(Boolean).join(" · ")}
            >
              {estimated_total === null ? (
                t("wealth.tax.saving_unknown")
              ) : (
                <Money value={estimated_total} currency={currency} whole />
              )}
            </Stat>
          </Stats>
        )}
        <Remarks sentences={notes} />
      </Card>
      <div className={candidates.length > 0 ? "columns wide-first" : undefined}>
        <div className="stack">
          {candidates.map((candidate) => (
            <Candidate key={candidate.rule} candidate={candidate} currency={currency} />
          ))}
        </div>
        <div className="stack">
          <MissingFacts missing={missing} named />
          <Limit {...result} />
          <OtherRules {...result} />
        </div>
      </div>
    </>
  );
}

function Limit({ limit, currency }: Result) {
  if (!limit) return null;
  return (
    <Card title={t("wealth.tax.together")}>
      <p className="small">{limit.terms}</p>
      <Facts
        lines={[
          [t("wealth.tax.used"), money(limit.used, currency)],
          moneyFact(t("wealth.tax.threshold"), limit.threshold, { currency }),
          limit.saving_lost !== 0 && [t("wealth.tax.lost"), money(limit.saving_lost, currency)],
        ]}
      />
      <Source {...limit} />
    </Card>
  );
}

function OtherRules({ ruled_out, nothing_found }: Result) {
  return (
    <>
      {ruled_out.length > 0 && (
        <ListCard title={t("wealth.tax.ruled_out")}>
          {ruled_out.map(({ rule, title, reason }) => (
            <Row key={rule} title={title} detail={reason} />
          ))}
        </ListCard>
      )}
      {nothing_found.length > 0 && (
        <Card title={t("wealth.tax.not_found")} lead={t("wealth.tax.not_found_lead")}>
          <Facts lines={nothing_found.map(({ title, tag }) => [title, <code key={tag}>{tag}</code>])} />
        </Card>
      )}
    </>
  );
}

function NoRules({ status, supported = [], country, year }: Result) {
  const known = supported
    .filter((each) => status !== "unsupported_year" || each.country === country)
    .map(({ country, years }) =>
      t("wealth.tax.country_years", { country: COUNTRIES.of(country) ?? country, ...years }),
    );
  return (
    <EmptyCard
      icon={Landmark}
      title={t("wealth.tax.no_rules", { status, year })}
      action={
        status === "unknown_country" && <LinkButton to="/settings/general">{t("wealth.tax.set_country")}</LinkButton>
      }
      hint={t("wealth.tax.known", { known })}
    />
  );
}
