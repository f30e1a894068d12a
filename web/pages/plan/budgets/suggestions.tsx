import { Sparkles } from "lucide-react";
import { useState } from "react";
import type { ToolResult } from "../../../../functions/api-types.ts";
import { act, useTool } from "../../../api/queries.ts";
import { count, money } from "../../../format/figures.ts";
import { categoryLabel } from "../../../format/labels.ts";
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
      <Empty icon={Sparkles} title="Nothing to suggest">
        {suggestions.length > 0
          ? "Every regular category has its budget."
          : "It takes a few whole months of statements to see what is usual."}
      </Empty>
    );
  }
  const take = async (values: Values) => {
    const budgets = open
      .filter(({ category }) => taken.includes(category))
      .map(({ category, lumpy }) => ({
        budget: category,
        amount: values.number(category),
        rollover: lumpy || undefined,
      }));
    await act("set_budgets", { budgets });
    toast(`${count(budgets.length, "budget")} set.`);
  };
  const isAll = taken.length === open.length;
  const all = (
    <Button kind="quiet" onClick={() => setTaken(isAll ? [] : open.map(({ category }) => category))}>
      {isAll ? "None" : "All"}
    </Button>
  );
  return (
    <Form submit="Set these budgets" onSubmit={take} extra={all}>
      <p className="quiet">Each is a usual month, rounded, without one-offs. Tick those that you want.</p>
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
              label={`Limit for ${categoryLabel(each.category)}`}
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

function basisOf(
  { lowest, highest, months, months_over, lumpy, low_confidence }: Suggestion,
  currency: string,
): string {
  const range = [...new Set([lowest, highest].map((major) => money(major, currency, { whole: true })))].join(" to ");
  const parts = [
    `${range} a month.`,
    lumpy
      ? "It comes in lumps, so it will roll over."
      : months_over > 0 && `Over in ${months_over} of ${count(months, "month")}.`,
    low_confidence && "Few months are known.",
  ];
  return parts.filter(Boolean).join(" ");
}
