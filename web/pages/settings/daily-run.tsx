import { act, useRead } from "../../api/queries.ts";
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
    toast("Saved.");
  };
  return (
    <Card title="Schedule">
      <Form submit="Save" onSubmit={save}>
        <CheckField label="Run by itself every day" name="enabled" defaultChecked={enabled} />
        <FieldRow>
          <SelectField
            label="From"
            hint={`Time zone: ${timeZone.replaceAll("_", " ")}`}
            name="hour"
            choices={HOURS}
            defaultValue={hour}
          />
        </FieldRow>
        <CheckField
          label="Fetch exchange rates when they are needed"
          hint="From the European Central Bank, which is told nothing of your money."
          name="fetch_rates"
          defaultChecked={fetch_rates}
        />
        <CheckField label="Check the household's records" name="memory_check" defaultChecked={memory_check} />
        <CheckField label="Ask about payments that it cannot explain" name="questions" defaultChecked={questions} />
      </Form>
    </Card>
  );
}

function ServiceCard() {
  return (
    <Card title="Keep it running">
      <p>
        The daily run happens while Household Coach is running. One that was missed, because the computer was asleep or
        off, is made up as soon as it is back.
      </p>
      <p>
        To have Household Coach start whenever you log in, run this once in a terminal, on the computer that holds your
        data:
      </p>
      <Copyable what="the command" text="coach service install" />
    </Card>
  );
}
