import { ShieldCheck } from "lucide-react";
import { useState } from "react";
import type { ActionResult } from "../../../functions/api-types.ts";
import { act, useRead } from "../../api/queries.ts";
import { moment } from "../../format/dates.ts";
import { label } from "../../format/labels.ts";
import { t } from "../../messages/text.ts";
import { Button } from "../../ui/button.tsx";
import { Card } from "../../ui/card.tsx";
import { Copyable } from "../../ui/copy.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { CheckField } from "../../ui/fields.tsx";
import { Form, type Values } from "../../ui/form.tsx";
import { List, Row } from "../../ui/list.tsx";
import { Empty, Loaded } from "../../ui/states.tsx";
import { toast } from "../../ui/toast.tsx";
import { DemoNote } from "./demo-note.tsx";
import { WordList } from "./words.tsx";

type Entry = ActionResult<"read_privacy_log">["entries"][number];

const PAGE = 20;
const MOST = 1000;

export default function PrivacySettings() {
  return (
    <>
      <DemoNote />
      <Card title={t("models.privacy")} lead={t("models.privacy_lead")}>
        <Loaded query={useRead("read_preferences", {})}>{({ privacy }) => <Limits privacy={privacy} />}</Loaded>
      </Card>
      <WordList choice="hidden" />
      <WordList choice="freed" />
      <Log />
    </>
  );
}

function Limits({ privacy }: Pick<ActionResult<"read_preferences">, "privacy">) {
  const save = async (typed: Values) => {
    const detail = typed.checked("detail") ? "standard" : "coarse";
    await act("set_preferences", {
      values: { "privacy.model_detail": detail, "privacy.local_only": String(typed.checked("local")) },
    });
    toast(t("models.saved"));
  };
  return (
    <Form submit={t("common.save")} onSubmit={save}>
      <CheckField
        label={t("models.detail")}
        hint={t("models.detail_hint")}
        name="detail"
        defaultChecked={privacy.model_detail === "standard"}
      />
      <CheckField
        label={t("models.local")}
        hint={t("models.local_hint")}
        name="local"
        defaultChecked={privacy.local_only}
      />
    </Form>
  );
}

function Log() {
  const [last, setLast] = useState(PAGE);
  const [opened, setOpened] = useState<Entry>();
  return (
    <Card title={t("models.log")} lead={t("models.log.lead")}>
      <Loaded query={useRead("read_privacy_log", { last })}>
        {({ entries }) =>
          entries.length === 0 ? (
            <Empty icon={ShieldCheck} title={t("models.log.empty")} />
          ) : (
            <>
              <List>
                {entries.map((entry) => (
                  <Row
                    key={entry.id}
                    title={titleOf(entry)}
                    detail={t("models.log.to", { recipient: entry.recipient, at: moment(entry.at) })}
                    value={<span className="quiet small">{t("models.log.size", { count: entry.text.length })}</span>}
                    open={() => setOpened(entry)}
                  />
                ))}
              </List>
              {entries.length === last && last < MOST && (
                <div className="inline">
                  <Button small onClick={() => setLast(Math.min(MOST, last * 3))}>
                    {t("models.log.earlier")}
                  </Button>
                </div>
              )}
            </>
          )
        }
      </Loaded>
      {opened && (
        <Dialog title={titleOf(opened)} shape="wide" onClose={() => setOpened(undefined)}>
          <Copyable what={t("models.log.sent")} text={opened.text} />
        </Dialog>
      )}
    </Card>
  );
}

const titleOf = ({ kind, subject }: Entry) => t("models.log.entry", { kind, tool: label(subject) });
