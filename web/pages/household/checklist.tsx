import { Check, CircleDashed } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Link } from "wouter";
import type { ToolResult } from "../../../functions/api-types.ts";
import { useMemberName } from "../../api/household.ts";
import { act, useTool } from "../../api/queries.ts";
import { rich, t } from "../../messages/text.ts";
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
            <Card title={t("household.checklist")} lead={t("household.checklist_lead", { done, total })}>
              <Meter value={done} max={total} />
              <List>
                {steps.map(({ step, title, gaps }) => (
                  <Row
                    key={step}
                    icon={
                      gaps.length === 0 ? <Emblem icon={Check} color="var(--green)" /> : <Emblem icon={CircleDashed} />
                    }
                    title={title}
                    value={<span className="quiet small">{t("household.to_do", { count: gaps.length })}</span>}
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
            {t("household.show_more", { count: gaps.length - FEW })}
          </Button>
        </li>
      )}
    </ul>
  );
}

function GapLine({ gap }: { gap: Gap }) {
  const to = linkFor(gap);
  // An empty list is an answer too, which a form's empty box cannot give.
  const noSchool = () => act("save_record", { kind: "household", id: "household", typed: { schools: [] } });
  return (
    <li>
      {useGapWords(gap)} {to && <Link href={to}>{t("household.gap_remedy", { code: gap.code })}</Link>}{" "}
      {gap.code === "schools" && (
        <Button small onClick={noSchool}>
          {t("household.no_school")}
        </Button>
      )}
    </li>
  );
}

function useGapWords({
  code,
  message,
  member,
  merchant = "",
  account,
  liability,
  contract,
  fields = [],
  count = 0,
}: Gap): ReactNode {
  const name = useMemberName()(member);
  const record = <RecordName kind={liability ? "liabilities" : "contracts"} id={liability ?? contract ?? ""} />;
  // Some labels of the forms do not fit a sentence.
  const lacking = fields.map((path) =>
    t("household.gap_field", { path: path.replace(".", "_"), label: lowerFirst(fullLabel(keysOf(path))) }),
  );
  if (lacking.length > 0) return rich("household.gap_lacking", { name: account ?? record, lacking });
  return t("household.gap", { code, message: String(message), name, merchant, count });
}

// Where a gap is closed.
function linkFor({ code, member = "", liability = "", contract = "" }: Gap): string | undefined {
  return {
    no_adult: recordLink("members", "new"),
    birth_year: recordLink("members", member),
    country: "/settings/general",
    places: KINDS.household.page,
    employers: KINDS.household.page,
    schools: KINDS.household.page,
    no_statements: "/welcome",
    account_settings: "/settings",
    no_liability: recordLink("liabilities", "new"),
    no_contract: "/subscriptions",
    liability_fields: recordLink("liabilities", liability),
    contract_fields: recordLink("contracts", contract),
    profile: "/household/records/profile",
    preferences: "/household/records/preferences",
    no_budget: "/plan",
    open_questions: "/household/questions",
    unreadable: undefined,
  }[code];
}
