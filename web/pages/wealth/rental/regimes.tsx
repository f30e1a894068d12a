import { money } from "../../../format/figures.ts";
import { label } from "../../../format/labels.ts";
import { t } from "../../../messages/text.ts";
import { Amounts } from "../../../ui/amounts.tsx";
import { Card } from "../../../ui/card.tsx";
import { Badge, Money } from "../../../ui/figures.tsx";
import { Remarks } from "../../../ui/remarks.tsx";
import { withBadge } from "../../../ui/rows.tsx";
import { Source } from "../../../ui/source.tsx";
import styles from "../option.module.css";
import { Option } from "../option.tsx";
import { Documents } from "../tax/parts.tsx";
import type { Section } from "./section.ts";

type Offered = Section<"tax">["tax"]["regimes"][number];

/** The tax on the rent under each regime that the property can use. */
export function Regimes({ tax, currency }: Section<"tax">) {
  const { regimes, cheapest, reduction, not_offered, notes } = tax;
  const saving = <Money value={reduction?.estimated_saving} currency={currency} whole tone="good" />;
  const inAll = reduction?.whole_commitment ?? null;
  const note = inAll !== null && t("wealth.regime.whole", { amount: money(inAll, currency, { whole: true }) });
  return (
    <Card title={t("wealth.regime.title")}>
      <div className={styles.options}>
        {regimes.map((regime) => (
          <Regime key={regime.regime} regime={regime} isCheapest={regime.regime === cheapest} currency={currency} />
        ))}
      </div>
      {reduction && (
        <Option title={reduction.title} stat={[t("wealth.regime.reduction"), saving, note]}>
          <Rule {...reduction} />
        </Option>
      )}
      <Remarks sentences={[...not_offered.map((regime) => t("wealth.regime.not_offered", regime)), ...notes]} />
    </Card>
  );
}

function Regime({ regime, isCheapest, currency }: { regime: Offered; isCheapest: boolean; currency: string }) {
  const { title, rent, deducted, taxable, deficit, estimated_total, estimated_levies: levies, properties } = regime;
  const note = levies ? t("wealth.regime.levies", { amount: money(levies, currency, { whole: true }) }) : undefined;
  const heading = withBadge(title, isCheapest && <Badge tone="good">{t("wealth.regime.cheapest")}</Badge>);
  const total = <Money value={estimated_total} currency={currency} whole />;
  return (
    <Option title={heading} stat={[t("wealth.regime.tax"), total, note]}>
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
    </Option>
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
