import { CircleAlert, CircleCheck, Info, TriangleAlert } from "lucide-react";
import type { ActionResult } from "../../../functions/api-types.ts";
import { useRead } from "../../api/queries.ts";
import { rich, t } from "../../messages/text.ts";
import { Card } from "../../ui/card.tsx";
import { Emblem } from "../../ui/category.tsx";
import { List, Row } from "../../ui/list.tsx";
import { Empty, Loaded } from "../../ui/states.tsx";
import { PlaceName } from "./field-changes.tsx";
import { keysOf } from "./form/values.ts";
import { fullLabel } from "./form/wording.ts";
import { placeOf } from "./kinds.ts";

type Finding = ActionResult<"check_memory">["findings"][number];

const LEVELS = { error: [CircleAlert, "red"], warning: [TriangleAlert, "gold"], note: [Info, "grey"] } as const;
// No form can mend these, so they name the file.
const BY_HAND = ["unreadable", "yaml", "stray_file", "bad_link", "unknown_field", "duplicate_id", "document_unlisted"];

/** What the memory's check finds, the gravest first. */
export function Findings() {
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
