import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useRef, useState } from "react";
import { UPLOAD_BYTES } from "../../../shared/actions/upload-limit.ts";
import { importAll, type Received } from "./import-all.ts";
import { type Answers, type Change, type Found, type Preview, previewOf, type Upload } from "./preview.ts";

export type Uploads = ReturnType<typeof useUploads>;

/** What the parts of the preview work on: the dropped files, and what importing them would do. */
export interface Drop {
  preview: Preview;
  uploads: Uploads;
}

/** The files that the user has dropped, what importing them all would do, and what the last import did. */
export function useUploads() {
  const [list, setList] = useState<Upload[]>([]);
  const [currency, setCurrency] = useState<string>();
  const [receipt, setReceipt] = useState<Received[]>([]);
  const [isImporting, setImporting] = useState(false);
  const nextId = useRef(0);
  const isTooLarge = list.reduce((bytes, { file }) => bytes + file.size, 0) > UPLOAD_BYTES;
  const query = useQuery({
    queryKey: ["drop", currency, list.map(({ id, answers, changes }) => [id, answers, changes])],
    queryFn: () => previewOf(list, currency),
    enabled: !isTooLarge,
    placeholderData: keepPreviousData,
    staleTime: "static",
    gcTime: 0,
  });
  const update = (id: number, change: (upload: Upload) => Partial<Upload>) =>
    setList((all) => all.map((upload) => (upload.id === id ? { ...upload, ...change(upload) } : upload)));

  return {
    list,
    query,
    receipt,
    isImporting,
    isTooLarge,
    /** The currency that the user chose for the files that name no currency. */
    currency,
    setCurrency,
    add(files: File[]) {
      const added = files.map((file) => ({ id: nextId.current++, file, answers: {}, changes: {} }));
      setList((all) => [...all, ...added]);
    },
    answer: (id: number, answers: Answers) =>
      update(id, (upload) => ({
        answers: { ...upload.answers, ...answers },
        // What was meant for one account must not reach another.
        changes: "account" in answers ? {} : upload.changes,
      })),
    change: ({ source }: Found, change: Change) =>
      update(source.id, ({ changes }) => ({
        changes: { ...changes, [source.place]: { ...changes[source.place], ...change } },
      })),
    changeOf: ({ source }: Found): Change => list.find(({ id }) => id === source.id)?.changes[source.place] ?? {},
    remove: (id: number) => setList((all) => all.filter((upload) => upload.id !== id)),
    clear() {
      setList([]);
      setCurrency(undefined);
    },
    async import(preview: Preview) {
      setImporting(true);
      const { imported, received } = await importAll(preview, list);
      setReceipt(received);
      setList((all) => all.filter(({ id }) => !imported.includes(id)));
      if (imported.length === list.length) setCurrency(undefined);
      setImporting(false);
    },
  };
}
