import { money } from "../../../format/figures.ts";
import { label } from "../../../format/labels.ts";
import { Amounts } from "../../../ui/amounts.tsx";
import { Card } from "../../../ui/card.tsx";
import { Badge, Money, Stat, Stats } from "../../../ui/figures.tsx";
import { Remarks } from "../../../ui/remarks.tsx";
import { Source } from "../../../ui/source.tsx";
import styles from "../option.module.css";
import { Documents } from "../tax/parts.tsx";
import type { Section } from "./section.ts";

type Tax = Section<"tax">["tax"];

/** The tax on the rent under each regime that the property can use. */
export function Regimes({ tax, currency }: Section<"tax">) {
  const { regimes, cheapest, reduction, not_offered, notes } = tax;
  return (
    <Card title="Tax on the rent">
      <div className={styles.options}>
        {regimes.map((regime) => (
          <Regime key={regime.regime} regime={regime} isCheapest={regime.regime === cheapest} currency={currency} />
        ))}
      </div>
      {reduction && (
        <section className={`stack tight ${styles.option}`}>
          <h3>{reduction.title}</h3>
          <Stats>
            <Stat
              label="Off this year's tax"
              note={
                reduction.whole_commitment !== null &&
                `${money(reduction.whole_commitment, currency, { whole: true })} over the whole commitment`
              }
            >
              <Money value={reduction.estimated_saving} currency={currency} whole tone="good" />
            </Stat>
          </Stats>
          <Rule {...reduction} />
        </section>
      )}
      <Remarks sentences={[...not_offered.map(({ title, reason }) => `Not offered: ${title}. ${reason}`), ...notes]} />
    </Card>
  );
}

function Regime({
  regime,
  isCheapest,
  currency,
}: {
  regime: Tax["regimes"][number];
  isCheapest: boolean;
  currency: string;
}) {
  const { title, rent, deducted, taxable, deficit, estimated_total, estimated_levies: levies, properties } = regime;
  return (
    <section className={`stack tight ${styles.option}`}>
      <h3>
        {title} {isCheapest && <Badge tone="good">Cheapest</Badge>}
      </h3>
      <Stats>
        <Stat
          label="Estimated tax"
          note={levies ? `With ${money(levies, currency, { whole: true })} of social levies` : undefined}
        >
          <Money value={estimated_total} currency={currency} whole />
        </Stat>
      </Stats>
      <Amounts
        currency={currency}
        lines={[
          ["Rent", rent],
          ["Deducted", deducted],
        ]}
        total={["Taxable", taxable]}
      />
      {deficit && (
        <Amounts
          currency={currency}
          lines={[
            ["Deficit off your income", deficit.off_income],
            ["Carried forward", deficit.carried_forward],
          ]}
        />
      )}
      {properties.length > 1 && <p className="quiet small">Taxed together: {properties.map(label).join(", ")}.</p>}
      <Rule {...regime} />
    </section>
  );
}

function Rule(rule: Pick<Tax["regimes"][number], "terms" | "documents" | "notes" | "source" | "confirmed">) {
  return (
    <>
      <Remarks sentences={rule.notes} />
      <details>
        <summary className="quiet small">The rule, and what to keep</summary>
        <p className="small">{rule.terms}</p>
        <Documents documents={rule.documents} />
      </details>
      <Source {...rule} />
    </>
  );
}
