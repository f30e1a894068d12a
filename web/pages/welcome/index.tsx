import { Check } from "lucide-react";
import { useState } from "react";
import { Link, Redirect } from "wouter";
import { useHousehold } from "../../api/household.ts";
import { refresh } from "../../api/queries.ts";
import { t } from "../../messages/text.ts";
import { LinkButton } from "../../ui/button.tsx";
import { Card } from "../../ui/card.tsx";
import { classes } from "../../ui/classes.ts";
import { Page } from "../../ui/page.tsx";
import { useParameter } from "../../ui/use-parameter.ts";
import { Backends } from "../settings/backends.tsx";
import { RegionForm } from "../settings/region-form.tsx";
import { FilesStep } from "./files.tsx";
import { PeopleStep } from "./people.tsx";
import { type Restored, RestoredPage } from "./restore.tsx";
import styles from "./welcome.module.css";

const STEPS = ["files", "region", "people", "model"];

/** The first visit. Only the first step is needed, and every other can be done later in the settings. */
export default function WelcomePage() {
  const { is_demo } = useHousehold();
  const [asked, goTo] = useParameter("step");
  const at = Math.max(0, STEPS.indexOf(asked ?? ""));
  const [restored, setRestored] = useState<Restored>();
  const showRestored = (result: Restored) => {
    setRestored(result);
    void refresh();
  };
  if (is_demo) return <Redirect to="/" replace />;
  if (restored) return <RestoredPage {...restored} />;
  return (
    <div className={styles.welcome}>
      <Page title={t("welcome.title")} lead={t("welcome.lead")}>
        <nav aria-label={t("welcome.steps")}>
          <ol className={styles.steps}>
            {STEPS.map((step, index) => (
              <li key={step}>
                <Link href={`/welcome?step=${step}`} aria-current={index === at ? "step" : undefined}>
                  <span className={classes(index <= at && styles.reached)}>{index < at ? <Check /> : index + 1}</span>
                  {t("welcome.step", { step })}
                </Link>
              </li>
            ))}
          </ol>
        </nav>
        {at === 0 && <FilesStep next={() => goTo("region")} onRestored={showRestored} />}
        {at === 1 && (
          <Card title={t("welcome.region")} lead={t("welcome.region_lead")}>
            <RegionForm submit={t("welcome.confirm")} onDone={() => goTo("people")} />
          </Card>
        )}
        {at === 2 && <PeopleStep next={() => goTo("model")} />}
        {at === 3 && <ModelStep />}
      </Page>
    </div>
  );
}

function ModelStep() {
  const { has_model } = useHousehold();
  return (
    <>
      <Card title={t("welcome.model")} lead={t("welcome.model_lead")}>
        <Backends />
      </Card>
      <div className="inline">
        <LinkButton kind="primary" to="/">
          {t("welcome.finish", { hasModel: has_model })}
        </LinkButton>
      </div>
    </>
  );
}
