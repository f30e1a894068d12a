import { Copy, Download } from "lucide-react";
import { useState } from "react";
import type { ActionArguments, ToolResult } from "../../../../functions/api-types.ts";
import { download } from "../../../api/files.ts";
import { useHousehold } from "../../../api/household.ts";
import { useRead } from "../../../api/queries.ts";
import { day } from "../../../format/dates.ts";
import { Button, LinkButton } from "../../../ui/button.tsx";
import { FieldRow, LongTextField, SelectField } from "../../../ui/fields.tsx";
import { Callout, Loaded } from "../../../ui/states.tsx";
import { toast } from "../../../ui/toast.tsx";

export type Terms = ToolResult<"cancellability">["contracts"][number];
type Language = ActionArguments<"read_letter">["language"];

const LANGUAGES = Object.entries({ en: "English", fr: "French", de: "German", it: "Italian" });

/** A cancellation letter, to finish and to send oneself. */
export function Letter({ reference, name, terms }: { reference: string; name: string; terms: Terms }) {
  const adults = useHousehold().members.filter(({ role }) => role === "adult");
  const [language, setLanguage] = useState<Language>();
  const [holder, setHolder] = useState("");
  const query = useRead("read_letter", { ref: reference, language, holder: holder || undefined });
  const advice = [
    terms.notice_from && `Do not send it before ${day(terms.notice_from)}.`,
    terms.notice_deadline && `It must arrive by ${day(terms.notice_deadline)}.`,
    terms.details?.method,
  ].filter(Boolean);
  return (
    <>
      {advice.length > 0 && <Callout>{advice.join(" ")}</Callout>}
      <FieldRow>
        <SelectField
          label="Language"
          choices={LANGUAGES}
          value={language ?? query.data?.language ?? "en"}
          onChange={({ target }) => setLanguage(target.value as Language)}
        />
        {adults.length > 1 && (
          <SelectField
            label="Signed by"
            choices={[["", "The contract's holder"], ...adults.map(({ id, name }) => [id, name] as const)]}
            value={holder}
            onChange={({ target }) => setHolder(target.value)}
          />
        )}
      </FieldRow>
      <Loaded query={query} lines={8}>
        {({ text, language, blanks }) => (
          <Draft key={text} {...{ text, language, name }} lacksAddress={blanks.includes("address")} />
        )}
      </Loaded>
    </>
  );
}

function Draft({
  text: first,
  language,
  name,
  lacksAddress,
}: {
  text: string;
  language: string;
  name: string;
  lacksAddress: boolean;
}) {
  const [text, setText] = useState(first);
  return (
    <>
      <LongTextField
        label="The letter"
        hint="Fill in what is in square brackets. It is written on this machine: no model sees it, and nothing is sent."
        rows={14}
        lang={language}
        value={text}
        onChange={({ target }) => setText(target.value)}
      />
      <div className="inline">
        <Button
          kind="primary"
          icon={Copy}
          onClick={async () => navigator.clipboard.writeText(text).then(() => toast("Letter copied."))}
        >
          Copy
        </Button>
        <Button icon={Download} onClick={() => download(`Letter to ${name}.txt`, text)}>
          Download
        </Button>
        {lacksAddress && (
          <LinkButton kind="quiet" to="/household/records/household">
            Record your address for next time
          </LinkButton>
        )}
      </div>
    </>
  );
}
