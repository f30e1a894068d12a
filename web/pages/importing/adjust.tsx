import { X } from "lucide-react";
import { useHousehold } from "../../api/household.ts";
import { t } from "../../messages/text.ts";
import { Button } from "../../ui/button.tsx";
import { DialogButton } from "../../ui/dialog.tsx";
import { type Choice, FieldRow, SelectField } from "../../ui/fields.tsx";
import { Form, type Values } from "../../ui/form.tsx";
import { SIGNS } from "../settings/account-form.tsx";
import { CurrencyField } from "../settings/region-form.tsx";
import styles from "./importer.module.css";
import type { Preview, Upload } from "./preview.ts";
import type { Drop } from "./use-uploads.ts";

const AS_READ = ["", t("importing.as_read")] as const;

// No account's name begins with a space.
const SEPARATE = " separate";

const ENCODINGS = [
  ["utf-8", "unicode", "UTF-8"],
  ["utf-16", "unicode", "UTF-16"],
  ["windows-1252", "western", "Windows-1252"],
  ["macintosh", "western", "Mac"],
  ["cp850", "western", "DOS"],
  ["windows-1250", "central", "Windows-1250"],
  ["iso-8859-2", "central", "ISO 8859-2"],
  ["windows-1257", "baltic", "Windows-1257"],
  ["windows-1251", "cyrillic", "Windows-1251"],
  ["koi8-r", "cyrillic", "KOI8-R"],
  ["windows-1253", "greek", "Windows-1253"],
  ["windows-1254", "turkish", "Windows-1254"],
  ["windows-1255", "hebrew", "Windows-1255"],
  ["windows-1256", "arabic", "Windows-1256"],
  ["windows-874", "thai", "Windows-874"],
  ["windows-1258", "vietnamese", "Windows-1258"],
  ["shift_jis", "japanese", "Shift-JIS"],
  ["euc-jp", "japanese", "EUC-JP"],
  ["euc-kr", "korean", "EUC-KR"],
  ["gb18030", "simplified", "GB 18030"],
  ["big5", "traditional", "Big5"],
] as const;

const ENCODING_CHOICES = ENCODINGS.map(([id, script, name]): Choice => [id, t("importing.script", { script, name })]);
const ORDERS = ["dmy", "mdy", "ymd"].map((order): Choice => [order, t("importing.order", { order })]);
const MARKS = Object.entries({ point: "1,234.56", comma: "1.234,56" });
const CHOICES = [
  ["date_order", t("importing.dates"), ORDERS],
  ["decimal", t("importing.amounts"), MARKS],
  ["spending_sign", t("importing.sign_of_file"), SIGNS],
] as const;

type Props = Drop & { upload: Upload };

/** Lets the user overrule how a file is read and where it goes, or leave it out. */
export function FileButtons(props: Props) {
  const { file } = props.upload;
  return (
    <>
      <DialogButton
        kind="quiet"
        small
        text={t("importing.adjust")}
        aria-label={t("importing.adjust_file", { file: file.name })}
        title={t("importing.another_way")}
      >
        <AdjustForm {...props} />
      </DialogButton>
      <LeaveOut {...props} />
    </>
  );
}

export function LeaveOut({ upload: { id, file }, uploads }: Omit<Props, "preview">) {
  const label = t("importing.leave_out", { file: file.name });
  return <Button kind="quiet" small icon={X} aria-label={label} onClick={() => uploads.remove(id)} />;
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
    <Form submit={t("importing.read_again")} onSubmit={submit}>
      <p className={styles.wraps}>{file.name}</p>
      <SelectField
        label={t("importing.encoding")}
        hint={t("importing.encoding_hint")}
        name="encoding"
        choices={[AS_READ, ...ENCODING_CHOICES]}
        defaultValue={answers.encoding}
      />
      <SelectField label={t("importing.goes_to")} name="account" choices={destinations} defaultValue={destination} />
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
          <CurrencyField label={t("importing.currency")} required={false} defaultValue={answers.currency} />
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
  return [["", t("importing.as_found")], ...names, [SEPARATE, t("importing.separate")]];
}
