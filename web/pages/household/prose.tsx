import { type ReactNode, useState } from "react";
import { Link } from "wouter";
import type { ActionArguments, ActionResult } from "../../../functions/api-types.ts";
import { act, useRead } from "../../api/queries.ts";
import { rich, t } from "../../messages/text.ts";
import { Card } from "../../ui/card.tsx";
import { LongTextField } from "../../ui/fields.tsx";
import { Form } from "../../ui/form.tsx";
import { Loaded } from "../../ui/states.tsx";
import { toast } from "../../ui/toast.tsx";
import { useFresh } from "./use-fresh.ts";

interface Props extends ActionArguments<"read_prose"> {
  title: string;
  lead: string;
  /** Shows nothing while there is no text. */
  optional?: boolean;
}

/** A card in which to edit one of the memory's Markdown texts, such as the profile. */
export function Prose({ name, title, lead, optional }: Props) {
  const query = useFresh(useRead("read_prose", { name }));
  if (optional && !query.data?.text) return null;
  return (
    <Card title={title} lead={lead}>
      <Loaded query={query}>{(prose) => <Editor title={title} {...prose} />}</Loaded>
    </Card>
  );
}

function Editor({ name, title, text, is_sent }: { title: string } & ActionResult<"read_prose">) {
  // The text that the box started from. The save sends it along, even if a newer text has been loaded since.
  const [shown, setShown] = useState(text);
  const save = async (typed: string) => {
    await act("save_prose", { name, shown, typed });
    setShown(typed);
    toast(t("household.saved"));
  };
  const link = (words: ReactNode) => <Link href="/settings/privacy">{words}</Link>;
  const hint = rich("household.prose_hint", { is_sent, link });
  return (
    <Form submit={t("common.save")} onSubmit={(values) => save(values.text("text"))}>
      <LongTextField bare label={title} name="text" rows={12} defaultValue={shown} hint={hint} />
    </Form>
  );
}
