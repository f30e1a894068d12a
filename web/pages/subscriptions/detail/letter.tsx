import { Copy, Download } from "lucide-react";
import { useState } from "react";
import type { ActionArguments, ActionResult, ToolResult } from "../../../../functions/api-types.ts";
import { download } from "../../../api/files.ts";
import { useHousehold } from "../../../api/household.ts";
import { useRead } from "../../../api/queries.ts";
import { day } from "../../../format/dates.ts";
import { t } from "../../../messages/text.ts";
import { Button, LinkButton } from "../../../ui/button.tsx";
import { FieldRow, LongTextField, SelectField } from "../../../ui/fields.tsx";
import { Callout, Loaded } from "../../../ui/states.tsx";
import { toast } from "../../../ui/toast.tsx";

export type Terms = ToolResult<"cancellability">["contracts"][number];
type Language = ActionArguments<"read_letter">["language"];

const LANGUAGES = (["en", "fr", "de", "it"] as const).map(
  (code) => [code, t("subscriptions.letter.in", { code })] as const,
);

/** A cancellation letter, to finish and to send oneself. */
export function Letter({ reference, name, terms }: { reference: string; name: string; terms: Terms }) {
  const adults = useHousehold().members.filter(({ role }) => role === "adult");
  const [language, setLanguage] = useState<Language>(terms.verdict === "unknown_country" ? "en" : undefined);
  const [holder, setHolder] = useState("");
  const query = useRead("read_letter", { ref: reference, language, holder: holder || undefined });
  const advice = [
    terms.notice_from && t("subscriptions.letter.not_before", { date: day(terms.notice_from) }),
    terms.notice_deadline && t("subscriptions.letter.deadline", { date: day(terms.notice_deadline) }),
    terms.details?.method,
  ].filter(Boolean);
  return (
    <>
      {advice.length > 0 && <Callout>{advice.join(" ")}</Callout>}
      <FieldRow>
        <SelectField
          label={t("subscriptions.letter.language")}
          choices={LANGUAGES}
          value={language ?? query.data?.language ?? "en"}
          onChange={({ target }) => setLanguage(target.value as Language)}
        />
        {adults.length > 1 && (
          <SelectField
            label={t("subscriptions.letter.signer")}
            choices={[["", t("subscriptions.letter.holder")], ...adults.map(({ id, name }) => [id, name] as const)]}
            value={holder}
            onChange={({ target }) => setHolder(target.value)}
          />
        )}
      </FieldRow>
      <Loaded query={query} lines={8}>
        {(letter) => <Draft key={letter.text} {...letter} name={name} />}
      </Loaded>
    </>
  );
}

function Draft({ text: first, language, blanks, name }: ActionResult<"read_letter"> & { name: string }) {
  const [text, setText] = useState(first);
  const copy = async () => navigator.clipboard.writeText(text).then(() => toast(t("subscriptions.letter.copied")));
  return (
    <>
      <LongTextField
        label={t("subscriptions.letter.text")}
        hint={t("subscriptions.letter.hint")}
        rows={14}
        lang={language}
        value={text}
        onChange={({ target }) => setText(target.value)}
      />
      <div className="inline">
        <Button kind="primary" icon={Copy} onClick={copy}>
          {t("subscriptions.letter.copy")}
        </Button>
        <Button icon={Download} onClick={() => download(t("subscriptions.letter.file", { name }), text)}>
          {t("household.download")}
        </Button>
        {blanks.includes("address") && (
          <LinkButton kind="quiet" to="/household/records/household">
            {t("subscriptions.letter.address")}
          </LinkButton>
        )}
      </div>
    </>
  );
}
