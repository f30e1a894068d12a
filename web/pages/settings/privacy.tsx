import { ShieldCheck } from "lucide-react";
import { useState } from "react";
import type { ActionResult } from "../../../functions/api-types.ts";
import { act, useRead } from "../../api/queries.ts";
import { moment } from "../../format/dates.ts";
import { count } from "../../format/figures.ts";
import { label } from "../../format/labels.ts";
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
      <Card
        title="What may leave this computer"
        lead="A model sees amounts, dates, categories and well-known brands. It never sees your names, account labels or numbers."
      >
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
    toast("Saved.");
  };
  return (
    <Form submit="Save" onSubmit={save}>
      <CheckField
        label="Also show a model local businesses and my notes"
        hint="Answers get more specific. A local shop's name can hint at where you live."
        name="detail"
        defaultChecked={privacy.model_detail === "standard"}
      />
      <CheckField
        label="Call nothing outside this computer"
        hint="Only a local model works. Bank links, exchange rates and notifications stop."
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
    <Card title="Privacy log" lead="Everything that a model or an AI app was given, word for word.">
      <Loaded query={useRead("read_privacy_log", { last })}>
        {({ entries }) =>
          entries.length === 0 ? (
            <Empty icon={ShieldCheck} title="Nothing has been sent" />
          ) : (
            <>
              <List>
                {entries.map((entry) => (
                  <Row
                    key={entry.id}
                    title={titleOf(entry)}
                    detail={`To ${entry.recipient} · ${moment(entry.at)}`}
                    value={<span className="quiet small">{count(entry.text.length, "character")}</span>}
                    open={() => setOpened(entry)}
                  />
                ))}
              </List>
              {entries.length === last && last < MOST && (
                <div className="inline">
                  <Button small onClick={() => setLast(Math.min(MOST, last * 3))}>
                    Show earlier ones
                  </Button>
                </div>
              )}
            </>
          )
        }
      </Loaded>
      {opened && (
        <Dialog title={titleOf(opened)} shape="wide" onClose={() => setOpened(undefined)}>
          <Copyable what="what was sent" text={opened.text} />
        </Dialog>
      )}
    </Card>
  );
}

function titleOf({ kind, subject }: Entry): string {
  if (kind === "message") return "A question";
  if (kind === "tool_results") return "Figures that the model asked for";
  return kind === "error" ? `${label(subject)}, refused` : label(subject);
}
