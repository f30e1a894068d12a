import { t } from "../../messages/text.ts";
import { Button } from "../../ui/button.tsx";
import { Card } from "../../ui/card.tsx";
import { classes } from "../../ui/classes.ts";
import { Doubts } from "../../ui/doubts.tsx";
import { Loading, Problem } from "../../ui/states.tsx";
import { useBack } from "../../ui/use-back.ts";
import { CurrencyField } from "../settings/region-form.tsx";
import { DropZone } from "./drop-zone.tsx";
import { FoundAccount } from "./found-account.tsx";
import styles from "./importer.module.css";
import { Notice } from "./notice.tsx";
import { OpenFile } from "./question.tsx";
import { Receipt } from "./receipt.tsx";
import { TooLarge } from "./too-large.tsx";
import type { Drop, Uploads } from "./use-uploads.ts";

/** Where files are dropped, then what was found in them, and after the import what it did. */
export function Importer({ uploads }: { uploads: Uploads }) {
  const { list, receipt } = uploads;
  return (
    <>
      <DropZone onFiles={uploads.add} small={list.length + receipt.length > 0} />
      {receipt.length > 0 && <Receipt accounts={receipt} />}
      {receipt.length > 0 && list.length === 0 && <Doubts />}
      {list.length > 0 && <Findings uploads={uploads} />}
    </>
  );
}

function Findings({ uploads }: { uploads: Uploads }) {
  useBack(uploads.clear);
  const { data: preview, error, isFetching, refetch } = uploads.query;
  const cancel = (
    <Button kind="quiet" disabled={uploads.isImporting} onClick={uploads.clear}>
      {t("common.cancel")}
    </Button>
  );
  if (uploads.isTooLarge)
    return (
      <Notice>
        <TooLarge uploads={uploads} actions={cancel} />
      </Notice>
    );
  if (error || !preview?.files.length) {
    return (
      <Card title={t("importing.reading", { files: uploads.list.length })} actions={cancel}>
        {error ? (
          <Notice>
            <Problem error={error} retry={refetch} />
          </Notice>
        ) : (
          <Loading />
        )}
      </Card>
    );
  }
  const { accounts, files } = preview;
  const open = files.filter(({ report }) => !report);
  return (
    <div className="stack" aria-busy={isFetching} inert={uploads.isImporting}>
      {open.map((outcome) => (
        <Notice key={`${outcome.upload.id} ${outcome.problem ?? outcome.question?.cause}`}>
          <OpenFile {...{ outcome, preview, uploads }} />
        </Notice>
      ))}
      {accounts.length > 0 && (
        <Card
          title={t("importing.found", { accounts: accounts.length, files: files.length - open.length })}
          lead={t("importing.check")}
        >
          <AssumedCurrency {...{ preview, uploads }} />
          {accounts.map((account) => (
            <FoundAccount key={`${account.source.id} ${account.source.place}`} {...{ account, preview, uploads }} />
          ))}
          <div className={classes("inline", styles.bar)}>
            <ImportButton {...{ preview, uploads }} />
            {cancel}
            {open[0] && (
              <span className="quiet small">
                {t("importing.not_ready", { files: open.length, name: open[0].upload.file.name })}
              </span>
            )}
          </div>
        </Card>
      )}
    </div>
  );
}

function AssumedCurrency({ preview, uploads }: Drop) {
  const ofNewAccounts = preview.accounts.flatMap(({ is_new, parts }) => (is_new ? parts.map(({ id }) => id) : []));
  const { length } = preview.files.filter(
    ({ upload, report }) => report?.currency_assumed && ofNewAccounts.includes(upload.id),
  );
  if (length === 0) return null;
  return (
    <CurrencyField
      label={t("importing.no_currency", { files: length, isOnly: preview.files.length === 1 })}
      value={uploads.currency ?? preview.currency}
      onChange={({ target }) => uploads.setCurrency(target.value || undefined)}
    />
  );
}

function ImportButton({ preview, uploads }: Drop) {
  const { list, currency, isImporting } = uploads;
  const ready = preview.files.filter(({ report }) => report).length;
  const added = preview.accounts.reduce((sum, account) => sum + account.added, 0);
  const files = preview.files.length;
  const whole = ready > 1 ? t("importing.import_all", { files }) : t("importing.import", { added });
  // A changed account need not wait for its preview, or the click that ends the typing of a name would be lost.
  const isBehind =
    currency !== preview.chosenCurrency ||
    list.length !== preview.uploads.length ||
    list.some(({ answers }, at) => answers !== preview.uploads[at]?.answers);
  return (
    <Button
      kind="primary"
      busy={isImporting}
      disabled={(isBehind && uploads.query.isFetching) || preview.accounts.some(({ problem }) => problem)}
      onClick={() => uploads.import(preview)}
    >
      {ready < files ? t("importing.import_some", { ready, files }) : whole}
    </Button>
  );
}
