import { days } from "../../format/dates.ts";
import { number } from "../../format/figures.ts";
import { withDates, withoutCommands } from "../../format/sentences.ts";
import { Callout } from "../../ui/states.tsx";
import { FileButtons } from "./adjust.tsx";
import styles from "./importer.module.css";
import type { Found, Preview } from "./preview.ts";
import { skippedCount, skippedSentences } from "./skipped.ts";
import type { Uploads } from "./use-uploads.ts";

interface Props {
  part: Found["parts"][number];
  preview: Preview;
  uploads: Uploads;
}

/** What a file brings to one account, how it was read, and the doubts. */
export function FileReading({ part: { id, place, added, duplicates, pending, first, last }, preview, uploads }: Props) {
  const { upload, report } = preview.files.find((outcome) => outcome.upload.id === id) ?? {};
  if (!upload || !report) return null;
  const { format, repeated, reading, notes, warnings, skipped } = report;
  const facts = [
    first && last && days(first, last),
    repeated ? "imported before" : `${number(added)} new`,
    !repeated && duplicates > 0 && `${number(duplicates)} already here`,
    pending > 0 && `${number(pending)} pending`,
    ...(place === 0 ? skipped.map(skippedCount) : []),
  ];
  const sentences = [
    `It is in the ${format.toUpperCase()} format.`,
    ...reading,
    ...plain(notes),
    ...skipped.flatMap(skippedSentences),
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
        plain(warnings).map((warning) => (
          <Callout key={warning} tone="warn">
            {warning}
          </Callout>
        ))}
    </>
  );
}

function plain(messages: string[]): string[] {
  return messages.map(withoutCommands).filter(Boolean).map(withDates);
}
