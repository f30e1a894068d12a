import type { ActionResult } from "../../../functions/api-types.ts";
import { statedPrice } from "../../../shared/home/config/stated-prices.ts";
import { act, useRead } from "../../api/queries.ts";
import { month } from "../../format/dates.ts";
import { money, number } from "../../format/figures.ts";
import { label } from "../../format/labels.ts";
import { Card } from "../../ui/card.tsx";
import { CheckField, type Choice, FieldRow, NumberField, SelectField } from "../../ui/fields.tsx";
import { Form, type Values } from "../../ui/form.tsx";
import { Loaded } from "../../ui/states.tsx";
import { Table } from "../../ui/table.tsx";
import { toast } from "../../ui/toast.tsx";
import { Backends } from "./backends.tsx";
import { DemoNote } from "./demo-note.tsx";

const TONES = ["brief", "warm", "direct", "detailed"].map((tone): Choice => [tone, label(tone)]);
const LANGUAGES = ["en", "fr", "de", "it", "es", "nl", "pt"];
const PURPOSES: Record<string, string> = {
  "coach:ask": "Questions",
  setup: "Connection tests",
  classify: "Categories",
  doc_extract: "Documents",
};

export default function ModelSettings() {
  return (
    <>
      <DemoNote />
      <Card
        title="Model"
        lead="A model adds the conversation, and sees no name of yours. Every report works without one."
      >
        <Backends />
      </Card>
      <Card title="How the coach works">
        <Loaded query={useRead("read_preferences", {})}>{({ coach }) => <Manner coach={coach} />}</Loaded>
      </Card>
      <Loaded query={useRead("read_usage", {})}>{({ lines }) => lines.length > 0 && <Usage lines={lines} />}</Loaded>
    </>
  );
}

function Manner({ coach }: Pick<ActionResult<"read_preferences">, "coach">) {
  const names = new Intl.DisplayNames("en", { type: "language" });
  const languages = [...new Set([...LANGUAGES, coach.language ?? "en"])].map(
    (code): Choice => [code, names.of(code) ?? code],
  );
  const { model } = coach;
  const price = model ? statedPrice(coach.prices, model) : undefined;
  const save = async (typed: Values) => {
    const values = {
      "coach.tone": typed.text("tone"),
      "coach.language": typed.optionalText("language") ?? null,
      "coach.monthly_cap_usd": typed.optionalText("cap") ?? null,
      ...(model && { "coach.prices": pricesWith(typed, model, coach.prices) }),
      "coach.schedule_weekly": String(typed.checked("weekly")),
      "coach.schedule_monthly": String(typed.checked("monthly")),
    };
    await act("set_preferences", { values });
    toast("Saved.");
  };
  return (
    <Form submit="Save" onSubmit={save}>
      <FieldRow>
        <SelectField label="Tone" name="tone" choices={TONES} defaultValue={coach.tone} />
        <SelectField
          label="Language"
          name="language"
          choices={[["", "That of each question"], ...languages]}
          defaultValue={coach.language}
        />
        <NumberField
          label="Monthly limit, in US dollars"
          name="cap"
          min={0}
          placeholder="None"
          defaultValue={coach.monthly_cap_usd}
        />
      </FieldRow>
      {model && (
        <FieldRow>
          <NumberField
            label="Dollars for a million tokens in"
            name="input"
            min={0}
            fine
            placeholder="Not stated"
            defaultValue={price?.input}
            hint={`The price of ${model}. If it is unknown, the limit counts a high estimate.`}
          />
          <NumberField
            label="Dollars for a million tokens out"
            name="output"
            min={0}
            fine
            placeholder="Not stated"
            defaultValue={price?.output}
          />
        </FieldRow>
      )}
      <CheckField label="Write a digest each week" name="weekly" defaultChecked={coach.schedule_weekly} />
      <CheckField label="Write a digest each month" name="monthly" defaultChecked={coach.schedule_monthly} />
    </Form>
  );
}

// If only one of the two is typed, it serves for both.
function pricesWith(typed: Values, model: string, prices: string[]): string {
  const [input, output] = [typed.optionalText("input"), typed.optionalText("output")];
  const others = prices.filter((entry) => !statedPrice([entry], model));
  return [...others, ...(input || output ? [`${model}=${input ?? output}/${output ?? input}`] : [])].join(",");
}

function Usage({ lines }: ActionResult<"read_usage">) {
  const hasEstimate = lines.some(({ estimate_usd }) => estimate_usd > 0);
  const lead = '"About" marks an estimate. It is high on purpose until you state the price of that model.';
  return (
    <Card title="Use and cost" lead={hasEstimate ? lead : undefined}>
      <Table
        label="Use and cost by month"
        lines={lines}
        keyOf={(_, index) => index}
        columns={[
          { heading: "Month", cell: (line) => month(line.month, "short") },
          { heading: "For", cell: ({ purpose }) => PURPOSES[purpose] ?? label(purpose.replace("coach:", "")) },
          { heading: "Model", minor: true, cell: ({ model }) => model },
          { heading: "Runs", figure: true, cell: ({ runs }) => number(runs) },
          { heading: "Tokens written", figure: true, minor: true, cell: ({ output_tokens }) => number(output_tokens) },
          {
            heading: "Cost",
            figure: true,
            cell: ({ cost_usd, estimate_usd }) =>
              `${estimate_usd > 0 ? "About " : ""}${money((cost_usd ?? 0) + estimate_usd, "USD")}`,
          },
        ]}
      />
    </Card>
  );
}
