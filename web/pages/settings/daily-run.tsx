import { act, useRead } from "../../api/queries.ts";
import { t } from "../../messages/text.ts";
import { Card } from "../../ui/card.tsx";
import { Copyable } from "../../ui/copy.tsx";
import { CheckField, type Choice, FieldRow, SelectField } from "../../ui/fields.tsx";
import { Form, type Values } from "../../ui/form.tsx";
import { Loaded } from "../../ui/states.tsx";
import { toast } from "../../ui/toast.tsx";
import { RunsCard, type Schedule } from "./daily-runs.tsx";

const HOURS = Array.from({ length: 24 }, (_, hour): Choice => [String(hour), `${String(hour).padStart(2, "0")}:00`]);

export default function DailyRunSettings() {
  return (
    <Loaded query={useRead("read_daily_runs", {})} lines={6}>
      {(schedule) => (
        <>
          <RunsCard {...schedule} />
          <div className="columns">
            <ScheduleCard {...schedule} />
            <ServiceCard />
          </div>
        </>
      )}
    </Loaded>
  );
}

function ScheduleCard({ enabled, hour, timeZone, fetch_rates, memory_check, questions }: Schedule) {
  const save = async (values: Values) => {
    await act("save_schedule", {
      enabled: values.checked("enabled"),
      hour: values.number("hour"),
      fetch_rates: values.checked("fetch_rates"),
      memory_check: values.checked("memory_check"),
      questions: values.checked("questions"),
    });
    toast(t("alerts.saved"));
  };
  return (
    <Card title={t("alerts.schedule.title")}>
      <Form submit={t("common.save")} onSubmit={save}>
        <CheckField label={t("alerts.schedule.enabled")} name="enabled" defaultChecked={enabled} />
        <FieldRow>
          <SelectField
            label={t("alerts.from")}
            hint={t("alerts.schedule.zone", { zone: timeZone.replaceAll("_", " ") })}
            name="hour"
            choices={HOURS}
            defaultValue={hour}
          />
        </FieldRow>
        <CheckField
          label={t("alerts.schedule.rates")}
          hint={t("alerts.schedule.rates_hint")}
          name="fetch_rates"
          defaultChecked={fetch_rates}
        />
        <CheckField label={t("alerts.schedule.check")} name="memory_check" defaultChecked={memory_check} />
        <CheckField label={t("alerts.schedule.questions")} name="questions" defaultChecked={questions} />
      </Form>
    </Card>
  );
}

function ServiceCard() {
  return (
    <Card title={t("alerts.service.title")}>
      <p>{t("alerts.service.why")}</p>
      <p>{t("alerts.service.how")}</p>
      <Copyable text="coach service install" />
    </Card>
  );
}
