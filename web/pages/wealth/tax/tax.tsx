import { Landmark } from "lucide-react";
import type { ToolResult } from "../../../../functions/api-types.ts";
import { useTool } from "../../../api/queries.ts";
import { days } from "../../../format/dates.ts";
import { count, money } from "../../../format/figures.ts";
import { LinkButton } from "../../../ui/button.tsx";
import { Card } from "../../../ui/card.tsx";
import { Facts, Money, Stat, Stats } from "../../../ui/figures.tsx";
import { List, Row } from "../../../ui/list.tsx";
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
    <NeedsData promise="Gifts, childcare, help at home and other payments that may lower your tax are found in your statements.">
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
    unknown > 0 && estimated_total !== null && `without ${count(unknown, "rule")} that cannot be worked out yet`,
  ];
  return (
    <>
      <Card>
        {candidates.length === 0 ? (
          <Empty icon={Landmark} title="No payment was found that may lower your tax" />
        ) : (
          <Stats>
            <Stat
              label="Possible saving"
              size={estimated_total === null ? undefined : "hero"}
              note={note.filter(Boolean).join(" · ")}
            >
              {estimated_total === null ? (
                "Not known until a few facts are recorded"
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
    <Card title="Taken together">
      <p className="small">{limit.terms}</p>
      <Facts
        lines={[
          ["These come to", money(limit.used, currency)],
          ["The threshold", <Money key="threshold" value={limit.threshold} currency={currency} />],
          limit.saving_lost !== 0 && ["Saving lost to it", money(limit.saving_lost, currency)],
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
        <Card title="Ruled out">
          <List>
            {ruled_out.map(({ rule, title, reason }) => (
              <Row key={rule} title={title} detail={reason} />
            ))}
          </List>
        </Card>
      )}
      {nothing_found.length > 0 && (
        <Card title="Nothing found" lead="If a payment belongs here, give it the tag under Transactions.">
          <Facts lines={nothing_found.map(({ title, tag }) => [title, <code key={tag}>{tag}</code>])} />
        </Card>
      )}
    </>
  );
}

function NoRules({ status, supported = [], country, year }: Result) {
  const known = supported
    .filter((each) => status !== "unsupported_year" || each.country === country)
    .map(({ country, years }) => `${COUNTRIES.of(country)} (${years.from} to ${years.to})`);
  const title =
    { unknown_country: "Your country is not known", unsupported_year: `No rules for ${year}` }[status as string] ??
    "No rules for your country";
  return (
    <Card>
      <Empty
        icon={Landmark}
        title={title}
        action={status === "unknown_country" && <LinkButton to="/settings/general">Set your country</LinkButton>}
      >
        There are tax rules for {new Intl.ListFormat("en-GB").format(known)}. No others are used in their place.
      </Empty>
    </Card>
  );
}
