import { Check, CircleAlert, CircleCheck, CircleDashed, Info, TriangleAlert } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Link } from "wouter";
import type { ActionResult, ToolResult } from "../../../functions/api-types.ts";
import { useMemberName } from "../../api/household.ts";
import { act, useRead, useTool } from "../../api/queries.ts";
import { rich, t } from "../../messages/text.ts";
import { Button } from "../../ui/button.tsx";
import { Card } from "../../ui/card.tsx";
import { Emblem } from "../../ui/category.tsx";
import { Meter } from "../../ui/figures.tsx";
import { List, Row } from "../../ui/list.tsx";
import { Empty, Loaded } from "../../ui/states.tsx";
import { PlaceName, RecordName } from "./field-changes.tsx";
import { keysOf } from "./form/values.ts";
import { fullLabel, lowerFirst } from "./form/wording.ts";
import styles from "./household.module.css";
import { KINDS, placeOf, recordLink } from "./kinds.ts";

type Gap = ToolResult<"onboarding_status">["steps"][number]["gaps"][number];

const FEW = 4;

type Finding = ActionResult<"check_memory">["findings"][number];

const LEVELS = { error: [CircleAlert, "red"], warning: [TriangleAlert, "gold"], note: [Info, "grey"] } as const;
// Findings that no form can mend. Their rows name the file to edit, and link nowhere.
const BY_HAND = ["unreadable", "yaml", "stray_file", "bad_link", "unknown_field", "duplicate_id", "document_unlisted"];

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
            {t("spending.show_more", { count: gaps.length - FEW })}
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

function useGapWords(gap: Gap): ReactNode {
  const { code, message, member, merchant = "", account, liability, contract, fields = [], count = 0 } = gap;
  const name = useMemberName()(member);
  const record = <RecordName kind={liability ? "liabilities" : "contracts"} id={liability ?? contract ?? ""} />;
  // Some labels of the forms do not fit a sentence.
  const lacking = fields.map((path) =>
    t("household.gap_field", { path: path.replace(".", "_"), label: lowerFirst(fullLabel(keysOf(path))) }),
  );
  if (lacking.length > 0) return rich("household.gap_lacking", { name: account ?? record, lacking });
  return t("household.gap", { code, message: String(message), name, merchant, count });
}

// The address of the page on which the household can fill a gap.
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

/** What the memory's check finds, the gravest first. */
function Findings() {
  return (
    <Card title={t("household.check")} lead={t("household.check_lead")}>
      <Loaded query={useRead("check_memory", {})}>
        {({ findings }) =>
          findings.length === 0 ? (
            <Empty icon={CircleCheck} title={t("household.nothing_wrong")} />
          ) : (
            <List>
              {findings.map((finding) => (
                <FindingRow key={JSON.stringify(finding)} finding={finding} />
              ))}
            </List>
          )
        }
      </Loaded>
    </Card>
  );
}

function FindingRow({ finding: { level, file, line, path, code, message } }: { finding: Finding }) {
  const [icon, color] = LEVELS[level];
  const place = placeOf(file, path);
  const isInField = place.path && place.path !== "match" && !file.endsWith(".md");
  const sentence = isInField ? t("household.named", { what: fullLabel(keysOf(place.path)), name: message }) : message;
  const inFile = rich("household.see_file", { sentence, file: <code>{file}</code>, line: line ?? 0 });
  return (
    <Row
      icon={<Emblem icon={icon} color={`var(--${color})`} />}
      title={<PlaceName place={place} />}
      open={BY_HAND.includes(code) ? undefined : place.link}
      detail={BY_HAND.includes(code) || level === "error" ? inFile : sentence}
    />
  );
}
