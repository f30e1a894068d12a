import type { ActionResult } from "../../../functions/api-types.ts";
import { statedPrice } from "../../../shared/home/config/stated-prices.ts";
import { act, useRead } from "../../api/queries.ts";
import { month } from "../../format/dates.ts";
import { money, number } from "../../format/figures.ts";
import { label } from "../../format/labels.ts";
import { t } from "../../messages/text.ts";
import { Card } from "../../ui/card.tsx";
import { CheckField, type Choice, FieldRow, NumberField, SelectField } from "../../ui/fields.tsx";
import { Form, type Values } from "../../ui/form.tsx";
import { Loaded } from "../../ui/states.tsx";
import { Table } from "../../ui/table.tsx";
import { toast } from "../../ui/toast.tsx";
import { Backends } from "./backends.tsx";
import { DemoNote } from "./demo-note.tsx";

const TONES = (["brief", "warm", "direct", "detailed"] as const).map(
  (tone): Choice => [tone, t(`models.tone.${tone}`)],
);
const LANGUAGES = ["en", "fr", "de", "it", "es", "nl", "pt"];

export default function ModelSettings() {
  return (
    <>
      <DemoNote />
      <Card title={t("models.model")} lead={t("models.lead")}>
        <Backends />
      </Card>
      <Card title={t("models.manner")}>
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
  const priceField = (name: "input" | "output") => {
    const texts = { label: t(`models.price.${name}`), placeholder: t("models.no_price") };
    return { ...texts, name, min: 0, fine: true, defaultValue: price?.[name] };
  };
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
    toast(t("models.saved"));
  };
  return (
    <Form submit={t("common.save")} onSubmit={save}>
      <FieldRow>
        <SelectField label={t("models.tone")} name="tone" choices={TONES} defaultValue={coach.tone} />
        <SelectField
          label={t("models.language")}
          name="language"
          choices={[["", t("models.language_of_question")], ...languages]}
          defaultValue={coach.language}
        />
        <NumberField
          label={t("models.cap")}
          name="cap"
          min={0}
          placeholder={t("models.no_cap")}
          defaultValue={coach.monthly_cap_usd}
        />
      </FieldRow>
      {model && (
        <FieldRow>
          <NumberField {...priceField("input")} hint={t("models.price_hint", { model })} />
          <NumberField {...priceField("output")} />
        </FieldRow>
      )}
      <CheckField label={t("models.weekly")} name="weekly" defaultChecked={coach.schedule_weekly} />
      <CheckField label={t("models.monthly")} name="monthly" defaultChecked={coach.schedule_monthly} />
    </Form>
  );
}

// If only one of the two is typed, it serves for both.
function pricesWith(typed: Values, model: string, prices: string[]): string {
  const [input, output] = [typed.optionalText("input"), typed.optionalText("output")];
  const others = prices.filter((entry) => !statedPrice([entry], model));
  return [...others, ...(input || output ? [`${model}=${input ?? output}/${output ?? input}`] : [])].join(",");
}

// Any other purpose is a skill, which goes by its id.
function purposeOf(purpose: string): string {
  const id = purpose.replace("coach:", "");
  return t("models.purpose", { id: id.replace("-", "_"), skill: label(id) });
}

function Usage({ lines }: ActionResult<"read_usage">) {
  const hasEstimate = lines.some(({ estimate_usd }) => estimate_usd > 0);
  return (
    <Card title={t("models.usage")} lead={hasEstimate ? t("models.estimate_lead") : undefined}>
      <Table
        label={t("models.usage_table")}
        lines={lines}
        keyOf={(_, index) => index}
        columns={[
          { heading: t("common.month"), cell: (line) => month(line.month, "short") },
          { heading: t("models.for"), cell: ({ purpose }) => purposeOf(purpose) },
          { heading: t("models.model"), minor: true, cell: ({ model }) => model },
          { heading: t("models.runs"), figure: true, cell: ({ runs }) => number(runs) },
          {
            heading: t("models.tokens"),
            figure: true,
            minor: true,
            cell: ({ output_tokens }) => number(output_tokens),
          },
          {
            heading: t("models.cost"),
            figure: true,
            cell: ({ cost_usd, estimate_usd }) =>
              t("models.sum", { isEstimate: estimate_usd > 0, cost: money((cost_usd ?? 0) + estimate_usd, "USD") }),
          },
        ]}
      />
    </Card>
  );
}
