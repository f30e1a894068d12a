import { Sparkles } from "lucide-react";
import { useState } from "react";
import type { ToolResult } from "../../../../functions/api-types.ts";
import { act, useTool } from "../../../api/queries.ts";
import { money } from "../../../format/figures.ts";
import { categoryLabel } from "../../../format/labels.ts";
import { t } from "../../../messages/text.ts";
import { Button } from "../../../ui/button.tsx";
import { CheckField, NumberField } from "../../../ui/fields.tsx";
import { Form, type Values } from "../../../ui/form.tsx";
import { Notes } from "../../../ui/notes.tsx";
import { Empty, Loaded } from "../../../ui/states.tsx";
import { toast } from "../../../ui/toast.tsx";
import styles from "./suggestions.module.css";

type Result = ToolResult<"budget_suggestions">;
type Suggestion = Result["suggestions"][number];

/** A budget for each category that has none, to tick and adjust. */
export function Suggestions() {
  return <Loaded query={useTool("budget_suggestions", {})}>{(result) => <Choice {...result} />}</Loaded>;
}

function Choice({ suggestions, currency, warnings }: Result) {
  const [taken, setTaken] = useState<string[]>([]);
  const tick = (category: string, isOn: boolean) =>
    setTaken([...taken.filter((each) => each !== category), ...(isOn ? [category] : [])]);
  const open = suggestions.filter(({ current }) => current === null);
  if (open.length === 0) {
    return (
      <Empty icon={Sparkles} title={t("plan.suggest.nothing")}>
        {suggestions.length > 0 ? t("plan.suggest.all_set") : t("plan.suggest.too_early")}
      </Empty>
    );
  }
  const take = async (values: Values) => {
    const budgets = open
      .filter(({ category }) => taken.includes(category))
      .map(({ category, lumpy }) => ({ category, amount: values.number(category), rollover: lumpy || undefined }));
    await act("set_budgets", { budgets });
    toast(t("plan.suggest.done", { count: budgets.length }));
  };
  const isAll = taken.length === open.length;
  const all = (
    <Button kind="quiet" onClick={() => setTaken(isAll ? [] : open.map(({ category }) => category))}>
      {isAll ? t("plan.suggest.none") : t("plan.suggest.all")}
    </Button>
  );
  return (
    <Form submit={t("plan.suggest.submit")} onSubmit={take} extra={all}>
      <p className="quiet">{t("plan.suggest.lead")}</p>
      <ul className={styles.suggestions}>
        {open.map((each) => (
          <li key={each.category}>
            <CheckField
              checked={taken.includes(each.category)}
              onChange={({ target }) => tick(each.category, target.checked)}
              label={categoryLabel(each.category)}
              hint={basisOf(each, currency)}
            />
            <NumberField
              bare
              label={t("plan.suggest.limit_for", { category: categoryLabel(each.category) })}
              name={each.category}
              required={taken.includes(each.category)}
              min={0}
              defaultValue={each.suggested}
              onChange={() => tick(each.category, true)}
            />
          </li>
        ))}
      </ul>
      <Notes warnings={warnings} />
    </Form>
  );
}

function basisOf(suggestion: Suggestion, currency: string): string {
  const { lowest, highest, months, months_over: over, lumpy, low_confidence } = suggestion;
  const [low = "", high = ""] = [lowest, highest].map((major) => money(major, currency, { whole: true }));
  const parts = [
    t(low === high ? "plan.suggest.level" : "plan.suggest.range", { low, high }),
    lumpy ? t("plan.suggest.lumpy") : over > 0 && t("plan.suggest.over", { over, months }),
    low_confidence && t("plan.suggest.unsure"),
  ];
  return parts.filter(Boolean).join(" ");
}
