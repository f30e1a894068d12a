import { Link } from "wouter";
import { categoryLabel } from "../../../format/labels.ts";
import { t } from "../../../messages/text.ts";
import { classes } from "../../../ui/classes.ts";
import styles from "./panel.module.css";
import type { Subject } from "./subject.ts";

/** Why a transaction has its category, and what else was thought of. */
export function Why({ steps, counted_as, category, pending }: Subject["transaction"]) {
  const decisive = steps.find(({ outcome }) => outcome === "decides");
  const others = steps.filter(
    (step) => step !== decisive && step.category && ![category, "other.uncategorized"].includes(step.category),
  );
  const flows = [...new Set(counted_as.map(({ flow }) => flow))];
  const ways = flows.map((flow) => t(`transactions.counted.${flow}`, { partly: flows.length > 1 }));
  const word = decisive?.source === "trade_word" && decisive.evidence;
  return (
    <div className={classes(styles.why, "stack tight small")}>
      <h3>{t("transactions.why")}</h3>
      <p>
        {decisive?.reason ?? t("transactions.why.none")} {word && t("transactions.why.word", { word })}{" "}
        {t("transactions.why.counts", { pending, ways })}{" "}
        {decisive?.related && (
          <Link href={`${location.pathname}?${withOpen(decisive.related)}`}>{t("transactions.why.other")}</Link>
        )}
      </p>
      {others.length > 0 && (
        <details>
          <summary className="quiet">{t("transactions.why.else")}</summary>
          <ul className="stack tight">
            {others.map((step) => (
              <li key={`${step.source} ${step.category} ${step.evidence}`}>
                <strong>{categoryLabel(step.category ?? null)}.</strong> {step.reason}{" "}
                {t("transactions.why.lost", { outcome: step.outcome })}
              </li>
            ))}
          </ul>
        </details>
      )}
    </div>
  );
}

function withOpen(id: number): URLSearchParams {
  const parameters = new URLSearchParams(location.search);
  parameters.set("open", String(id));
  return parameters;
}
