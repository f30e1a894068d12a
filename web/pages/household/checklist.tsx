import { Check, CircleDashed } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Link } from "wouter";
import type { ToolResult } from "../../../functions/api-types.ts";
import { useMemberName } from "../../api/household.ts";
import { act, useTool } from "../../api/queries.ts";
import { count } from "../../format/figures.ts";
import { Button } from "../../ui/button.tsx";
import { Card } from "../../ui/card.tsx";
import { Emblem } from "../../ui/category.tsx";
import { Meter } from "../../ui/figures.tsx";
import { List, Row } from "../../ui/list.tsx";
import { Loaded } from "../../ui/states.tsx";
import { RecordName } from "./field-changes.tsx";
import { Findings } from "./findings.tsx";
import { keysOf } from "./form/values.ts";
import { fullLabel, lowerFirst } from "./form/wording.ts";
import styles from "./household.module.css";
import { KINDS, recordLink } from "./kinds.ts";

type Gap = ToolResult<"onboarding_status">["steps"][number]["gaps"][number];

const FEW = 4;

export function Checklist() {
  return (
    <div className="columns wide-first">
      <div className="stack">
        <Loaded query={useTool("onboarding_status", {})}>
          {({ done, total, steps }) => (
            <Card
              title="What the coach knows"
              lead={`${done} of ${total} steps done. Each makes its figures and answers better.`}
            >
              <Meter value={done} max={total} />
              <List>
                {steps.map(({ step, title, gaps }) => (
                  <Row
                    key={step}
                    icon={
                      gaps.length === 0 ? <Emblem icon={Check} color="var(--green)" /> : <Emblem icon={CircleDashed} />
                    }
                    title={title}
                    value={<span className="quiet small">{gaps.length === 0 ? "Done" : `${gaps.length} to do`}</span>}
                  >
                    {gaps.length > 0 && <Gaps gaps={gaps} />}
                  </Row>
                ))}
              </List>
            </Card>
          )}
        </Loaded>
      </div>
      <div className="stack">
        <Findings />
      </div>
    </div>
  );
}

function Gaps({ gaps }: { gaps: Gap[] }) {
  const [isWhole, setWhole] = useState(gaps.length <= FEW + 1);
  return (
    <ul className={styles.gaps}>
      {gaps.slice(0, isWhole ? undefined : FEW).map((gap) => (
        <GapLine key={JSON.stringify(gap)} gap={gap} />
      ))}
      {!isWhole && gaps.length > FEW && (
        <li>
          <Button small onClick={() => setWhole(true)}>
            Show {gaps.length - FEW} more
          </Button>
        </li>
      )}
    </ul>
  );
}

function GapLine({ gap }: { gap: Gap }) {
  const [words, to, remedy] = wordsFor(gap, useMemberName());
  // An empty list is an answer too, which a form's empty box cannot give.
  const noSchool = () => act("save_record", { kind: "household", id: "household", typed: { schools: [] } });
  return (
    <li>
      {words} {to && <Link href={to}>{remedy}</Link>}{" "}
      {gap.code === "schools" && (
        <Button small onClick={noSchool}>
          No school yet
        </Button>
      )}
    </li>
  );
}

function wordsFor(gap: Gap, nameOfMember: (id?: string) => string): [words: ReactNode, to?: string, remedy?: string] {
  const { code, message, member = "", merchant, account, fields = [] } = gap;
  const lacking = new Intl.ListFormat("en-GB").format(
    fields.map((path) => LACKS[path] ?? lowerFirst(fullLabel(keysOf(path)))),
  );
  switch (code) {
    case "no_adult":
      return ["No adult is in the household yet.", recordLink("members", "new"), "Add one"];
    case "birth_year":
      return [`The year of birth of ${nameOfMember(member)} is missing.`, recordLink("members", member), "Add it"];
    case "country":
      return ["The country is not confirmed.", "/settings/general", "Confirm it"];
    case "places":
    case "employers":
    case "schools":
      return [message, KINDS.household.page, "Add them"];
    case "no_statements":
      return ["No bank file has been added.", "/welcome", "Add some"];
    case "account_settings":
      return [`${account} still needs its ${lacking}.`, "/settings", "Set it up"];
    case "no_liability":
      return [
        `A loan is being repaid to ${merchant}, but is not recorded.`,
        recordLink("liabilities", "new"),
        "Add it",
      ];
    case "no_contract":
      return [`${merchant} is paid regularly, but has no contract.`, "/subscriptions", "Draft one"];
    case "liability_fields":
    case "contract_fields": {
      const [kind, id] = gap.liability
        ? (["liabilities", gap.liability] as const)
        : (["contracts", gap.contract ?? ""] as const);
      const words = (
        <>
          <RecordName kind={kind} id={id} /> still needs its {lacking}.
        </>
      );
      return [words, recordLink(kind, id), "Fill in"];
    }
    case "profile":
    case "preferences":
      return [message, `/household/records/${code}`, "Write them"];
    case "no_budget":
      return [message, "/plan", "Set one"];
    case "open_questions":
      return [
        `${count(gap.count ?? 0, "question waits", "questions wait")} for an answer.`,
        "/household/questions",
        "Answer",
      ];
    case "unreadable":
      return ["A file of these records has a fault, which the check describes."];
  }
}

// Where a form's label does not fit a sentence.
const LACKS: Record<string, string> = {
  payment_match: "payments' wording",
  outstanding: "amount still owed",
  outstanding_as_of: "date of that amount",
  renewal: "renewal date",
  notice_period_days: "notice period",
  "rate.nominal": "interest rate",
  "insurance.monthly": "monthly insurance (0 if none)",
};
