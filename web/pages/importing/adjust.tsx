import { X } from "lucide-react";
import { useHousehold } from "../../api/household.ts";
import { Button } from "../../ui/button.tsx";
import { DialogButton } from "../../ui/dialog.tsx";
import { type Choice, FieldRow, SelectField } from "../../ui/fields.tsx";
import { Form, type Values } from "../../ui/form.tsx";
import { SIGNS } from "../settings/account-amounts.tsx";
import { CurrencyField } from "../settings/region-form.tsx";
import styles from "./importer.module.css";
import type { Preview, Upload } from "./preview.ts";
import type { Uploads } from "./use-uploads.ts";

const AS_READ = ["", "As it was read"] as const;

// No account's name begins with a space.
const SEPARATE = " separate";

const ENCODINGS = [
  ["utf-8", "Unicode (UTF-8)"],
  ["utf-16", "Unicode (UTF-16)"],
  ["windows-1252", "Western European (Windows-1252)"],
  ["macintosh", "Western European (Mac)"],
  ["cp850", "Western European (DOS)"],
  ["windows-1250", "Central European (Windows-1250)"],
  ["iso-8859-2", "Central European (ISO 8859-2)"],
  ["windows-1257", "Baltic (Windows-1257)"],
  ["windows-1251", "Cyrillic (Windows-1251)"],
  ["koi8-r", "Cyrillic (KOI8-R)"],
  ["windows-1253", "Greek (Windows-1253)"],
  ["windows-1254", "Turkish (Windows-1254)"],
  ["windows-1255", "Hebrew (Windows-1255)"],
  ["windows-1256", "Arabic (Windows-1256)"],
  ["windows-874", "Thai (Windows-874)"],
  ["windows-1258", "Vietnamese (Windows-1258)"],
  ["shift_jis", "Japanese (Shift-JIS)"],
  ["euc-jp", "Japanese (EUC-JP)"],
  ["euc-kr", "Korean (EUC-KR)"],
  ["gb18030", "Chinese, simplified (GB 18030)"],
  ["big5", "Chinese, traditional (Big5)"],
] as const;

const CHOICES = [
  [
    "date_order",
    "Dates",
    [
      ["dmy", "Day first"],
      ["mdy", "Month first"],
      ["ymd", "Year first"],
    ],
  ],
  [
    "decimal",
    "Amounts",
    [
      ["point", "1,234.56"],
      ["comma", "1.234,56"],
    ],
  ],
  ["spending_sign", "Spending in this file alone", SIGNS],
] as const;

interface Props {
  upload: Upload;
  preview: Preview;
  uploads: Uploads;
}

/** Lets the user overrule how a file is read and where it goes, or leave it out. */
export function FileButtons(props: Props) {
  const { file } = props.upload;
  return (
    <>
      <DialogButton
        kind="quiet"
        small
        text="Adjust"
        aria-label={`Adjust ${file.name}`}
        title="Read this file another way"
      >
        <AdjustForm {...props} />
      </DialogButton>
      <LeaveOut {...props} />
    </>
  );
}

export function LeaveOut({ upload: { id, file }, uploads }: Omit<Props, "preview">) {
  return (
    <Button kind="quiet" small icon={X} aria-label={`Leave out ${file.name}`} onClick={() => uploads.remove(id)} />
  );
}

function AdjustForm({ upload: { id, file, answers }, preview, uploads }: Props) {
  const destinations = useDestinations(id, preview, answers.account);
  const destination = answers.account ?? (answers.separate ? SEPARATE : "");
  const report = preview.files.find(({ upload }) => upload.id === id)?.report;
  const submit = ({ optionalText, all }: Values) => {
    const names = ["encoding", "currency", ...CHOICES.map(([name]) => name)];
    const [chosen = destination] = all("account");
    const moved =
      chosen === SEPARATE
        ? { account: undefined, separate: true }
        : { account: chosen || undefined, separate: undefined };
    uploads.answer(id, {
      ...Object.fromEntries(names.map((name) => [name, optionalText(name)])),
      ...(chosen !== destination && moved),
    });
  };
  return (
    <Form submit="Read again" onSubmit={submit}>
      <p className={styles.wraps}>{file.name}</p>
      <SelectField
        label="Text encoding"
        hint="Choose another if letters come out garbled."
        name="encoding"
        choices={[AS_READ, ...ENCODINGS]}
        defaultValue={answers.encoding}
      />
      <SelectField label="Goes to" name="account" choices={destinations} defaultValue={destination} />
      <FieldRow>
        {CHOICES.map(([name, label, choices]) => (
          <SelectField
            key={name}
            label={label}
            name={name}
            choices={[AS_READ, ...choices]}
            defaultValue={answers[name]}
          />
        ))}
        {(!report || answers.currency) && (
          <CurrencyField label="Currency, if it names none" required={false} defaultValue={answers.currency} />
        )}
      </FieldRow>
    </Form>
  );
}

/** The accounts that are there when a file's turn comes: the household's, and those that earlier files make. */
function useDestinations(id: number, { files, accounts }: Preview, typed: string | undefined): Choice[] {
  const turnOf = (wanted: number) => files.findIndex(({ upload }) => upload.id === wanted);
  const known = useHousehold().accounts.filter(({ type }) => type !== "cash");
  const made = accounts.filter(({ source }) => turnOf(source.id) < turnOf(id));
  const names = new Map([
    ...(typed ? [[typed, typed] as const] : []),
    ...known.map(({ name }) => [name, name] as const),
    ...made.map(({ found_as, name }) => [found_as, name] as const),
  ]);
  return [["", "The account that it is found to be"], ...names, [SEPARATE, "A new, separate account"]];
}
