import { Check, X } from "lucide-react";
import { count } from "../../format/figures.ts";
import { Button } from "../../ui/button.tsx";
import { Card } from "../../ui/card.tsx";
import { Badge } from "../../ui/figures.tsx";
import { Loading, Problem } from "../../ui/states.tsx";
import { CurrencyField } from "../settings/region-form.tsx";
import { AdjustButton } from "./adjust.tsx";
import { DropZone } from "./drop-zone.tsx";
import { FileQuestion } from "./question.tsx";
import { Reading, Summary } from "./reading.tsx";
import type { Report, Upload, Uploads } from "./use-uploads.ts";

/** Where files are dropped, then each file: how it was read, what is left to settle, and the button that imports it. */
export function Importer({ uploads }: { uploads: Uploads }) {
  const ready = uploads.list.filter(({ state }) => state.step === "read");
  return (
    <>
      <DropZone onFiles={uploads.add} small={uploads.list.length > 0} />
      {ready.length > 1 && (
        <div className="inline">
          <Button kind="primary" onClick={() => ready.forEach(uploads.import)}>
            Import all {ready.length} files
          </Button>
          <span className="quiet small">Nothing is stored until you do.</span>
        </div>
      )}
      {uploads.list.map((upload) => (
        <FileCard key={upload.id} upload={upload} uploads={uploads} />
      ))}
    </>
  );
}

function FileCard({ upload, uploads }: { upload: Upload; uploads: Uploads }) {
  const { file, state } = upload;
  const corner =
    state.step === "imported" ? (
      <Badge tone="good">
        <Check /> Imported
      </Badge>
    ) : (
      <Button
        kind="quiet"
        small
        icon={X}
        aria-label={`Leave out ${file.name}`}
        disabled={state.step === "working"}
        onClick={() => uploads.remove(upload)}
      />
    );
  return (
    <Card title={file.name} actions={corner}>
      {state.step === "working" && <Loading lines={2} />}
      {state.step === "failed" && <Problem error={state.error} />}
      {state.step === "question" && (
        <FileQuestion
          file={file.name}
          question={state.question}
          onAnswer={(answers) => uploads.answer(upload, answers)}
        />
      )}
      {state.step === "imported" && <Summary report={state.report} isDone />}
      {state.step === "read" && (
        <>
          <Summary report={state.report} />
          {isCurrencyOpen(upload, state.report) && (
            <CurrencyField
              label="The file names no currency. Its amounts are in"
              value={state.report.accounts[0]?.currency}
              onChange={({ target }) => uploads.answer(upload, { currency: target.value || undefined })}
            />
          )}
          <Reading report={state.report} />
          <div className="inline">
            <Button kind="primary" onClick={() => uploads.import(upload)}>
              {state.report.added > 0 ? `Import ${count(state.report.added, "transaction")}` : "Import anyway"}
            </Button>
            <AdjustButton
              upload={upload}
              report={state.report}
              onAnswer={(answers) => uploads.answer(upload, answers)}
            />
          </div>
        </>
      )}
    </Card>
  );
}

/** An account keeps its first currency for good, so an assumed one is put to the user. */
function isCurrencyOpen({ answers }: Upload, { currency_assumed, accounts }: Report): boolean {
  return (currency_assumed || answers.currency !== undefined) && accounts.some(({ created }) => created);
}
