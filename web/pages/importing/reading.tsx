import { days } from "../../format/dates.ts";
import { t } from "../../messages/text.ts";
import { Callout } from "../../ui/states.tsx";
import { FileButtons } from "./adjust.tsx";
import styles from "./importer.module.css";
import type { Found } from "./preview.ts";
import type { Drop } from "./use-uploads.ts";

type Props = Drop & { part: Found["parts"][number] };

/** What a file brings to one account, how it was read, and its warnings. */
export function FileReading({ part: { id, place, added, duplicates, pending, first, last }, preview, uploads }: Props) {
  const { upload, report } = preview.files.find((outcome) => outcome.upload.id === id) ?? {};
  if (!upload || !report) return null;
  const { format, repeated, reading, notes, warnings, skipped } = report;
  const facts = [
    first && last && days(first, last),
    repeated ? t("importing.before") : t("importing.new", { count: added }),
    !repeated && duplicates > 0 && t("importing.known", { count: duplicates }),
    pending > 0 && t("importing.pending", { count: pending }),
    ...(place === 0 ? skipped.map(({ kind, count }) => t(`importing.skipped_${kind}`, { count })) : []),
  ];
  const sentences = [
    t("importing.format", { format: format.toUpperCase() }),
    ...reading,
    ...notes,
    ...skipped.flatMap(({ kind, rows }) =>
      rows.map(({ line, reason }) => t("importing.skipped_line", { kind, line, reason })),
    ),
  ];
  return (
    <>
      <div className={styles.file}>
        <details className="quiet small">
          <summary>
            <span className={styles.name}>{upload.file.name}</span> · {facts.filter(Boolean).join(" · ")}
          </summary>
          {[...new Set(sentences)].map((sentence) => (
            <p key={sentence}>{sentence}</p>
          ))}
        </details>
        <FileButtons {...{ upload, preview, uploads }} />
      </div>
      {place === 0 &&
        warnings.filter(Boolean).map((warning) => (
          <Callout key={warning} tone="warn">
            {warning}
          </Callout>
        ))}
    </>
  );
}
