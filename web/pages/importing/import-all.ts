import { uploadOf } from "../../api/files.ts";
import { read, refresh } from "../../api/queries.ts";
import { toastError } from "../../ui/toast.tsx";
import type { Change, Preview, Report, Upload } from "./preview.ts";

/** What an import brought to one account. */
export interface Received {
  name: string;
  added: number;
  duplicates: number;
  files: number;
  /** The files with transactions that could not be read. A file of several accounts is listed under its first. */
  skipped: { id: number; file: string; lines: number[] }[];
}

/** Imports the files that a preview could read, in its order, then makes the changes that `uploads` hold by now. */
export async function importAll(preview: Preview, uploads: Upload[]) {
  const reports = new Map<number, Report>();
  for (const { upload } of preview.files.filter(({ report }) => report)) {
    const report = await importOne(upload, preview.currency).catch(toastError);
    if (report) reports.set(upload.id, report);
  }

  const received: Received[] = [];
  for (const { parts, source } of preview.accounts) {
    const own = parts.flatMap(({ id, place }) => reports.get(id)?.accounts[place] ?? []);
    if (!own[0]) continue;
    const change = uploads.find(({ id }) => id === source.id)?.changes[source.place] ?? {};
    const total = (key: "added" | "duplicates") => own.reduce((sum, part) => sum + part[key], 0);
    const name = await changeAccount(own[0].account, change);
    const skipped = parts.flatMap(({ id, place }) => {
      const lines = reports.get(id)?.unreadable_lines ?? [];
      const { file } = uploads.find((upload) => upload.id === id) as Upload;
      return place === 0 && lines.length > 0 ? { id, file: file.name, lines } : [];
    });
    received.push({ name, added: total("added"), duplicates: total("duplicates"), files: own.length, skipped });
  }
  await refresh();
  return { imported: [...reports.keys()], received };
}

async function importOne({ file, answers }: Upload, currency: string | undefined): Promise<Report> {
  const args = { file: await uploadOf(file), answers, shown_currency: currency };
  const { report, question } = await read("upload_statement", args);
  if (question) throw new Error(`${file.name}: ${question.cause}`);
  return report;
}

/** Edits an imported account and gives its name. Renaming goes last: if the name is taken, the rest still holds. */
async function changeAccount(account: string, { name, ...settings }: Change): Promise<string> {
  try {
    if (Object.values(settings).some(Boolean)) await read("edit_account", { account, ...settings });
    if (name) await read("edit_account", { account, name });
    return name ?? account;
  } catch (error) {
    toastError(error);
    return account;
  }
}
