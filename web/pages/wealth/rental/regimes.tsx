import { money } from "../../../format/figures.ts";
import { label } from "../../../format/labels.ts";
import { t } from "../../../messages/text.ts";
import { Amounts } from "../../../ui/amounts.tsx";
import { Card } from "../../../ui/card.tsx";
import { Badge, Money, Stat, Stats } from "../../../ui/figures.tsx";
import { Remarks } from "../../../ui/remarks.tsx";
import { Source } from "../../../ui/source.tsx";
import styles from "../option.module.css";
import { Documents } from "../tax/parts.tsx";
import type { Section } from "./section.ts";

type Offered = Section<"tax">["tax"]["regimes"][number];

/** The tax on the rent under each regime that the property can use. */
export function Regimes({ tax, currency }: Section<"tax">) {
  const { regimes, cheapest, reduction, not_offered, notes } = tax;
  return (
    <Card title={t("wealth.regime.title")}>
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
              label={t("wealth.regime.reduction")}
              note={
                reduction.whole_commitment !== null &&
                t("wealth.regime.whole", { amount: money(reduction.whole_commitment, currency, { whole: true }) })
              }
            >
              <Money value={reduction.estimated_saving} currency={currency} whole tone="good" />
            </Stat>
          </Stats>
          <Rule {...reduction} />
        </section>
      )}
      <Remarks sentences={[...not_offered.map((regime) => t("wealth.regime.not_offered", regime)), ...notes]} />
    </Card>
  );
}

function Regime({ regime, isCheapest, currency }: { regime: Offered; isCheapest: boolean; currency: string }) {
  const { title, rent, deducted, taxable, deficit, estimated_total, estimated_levies: levies, properties } = regime;
  const note = levies ? t("wealth.regime.levies", { amount: money(levies, currency, { whole: true }) }) : undefined;
  return (
    <section className={`stack tight ${styles.option}`}>
      <h3>
        {title} {isCheapest && <Badge tone="good">{t("wealth.regime.cheapest")}</Badge>}
      </h3>
      <Stats>
        <Stat label={t("wealth.regime.tax")} note={note}>
          <Money value={estimated_total} currency={currency} whole />
        </Stat>
      </Stats>
      <Amounts
        currency={currency}
        lines={[
          [t("wealth.rent"), rent],
          [t("wealth.regime.deducted"), deducted],
        ]}
        total={[t("wealth.regime.taxable"), taxable]}
      />
      {deficit && (
        <Amounts
          currency={currency}
          lines={[
            [t("wealth.regime.deficit"), deficit.off_income],
            [t("wealth.regime.carried"), deficit.carried_forward],
          ]}
        />
      )}
      {properties.length > 1 && (
        <p className="quiet small">{t("wealth.regime.together", { names: properties.map(label).join(", ") })}</p>
      )}
      <Rule {...regime} />
    </section>
  );
}

function Rule(rule: Pick<Offered, "terms" | "documents" | "notes" | "source" | "confirmed">) {
  return (
    <>
      <Remarks sentences={rule.notes} />
      <details>
        <summary className="quiet small">{t("wealth.regime.rule")}</summary>
        <p className="small">{rule.terms}</p>
        <Documents documents={rule.documents} />
      </details>
      <Source {...rule} />
    </>
  );
}
