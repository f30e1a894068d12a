import { z } from "zod";
import { documentsOf } from "../../coach/documents/catalogue.ts";
import { proposeFields } from "../../coach/documents/extract.ts";
import { buildRequest } from "../../coach/documents/request.ts";
import { findTarget } from "../../coach/documents/target.ts";
import { DOCUMENT_KINDS } from "../../home/memory/schemas/documents.ts";
import type { Services } from "../../view/household/load.ts";
import { defineAction } from "../define-action.ts";
import { newRecordId } from "../records/save.ts";
import { uploadedFile } from "../upload.ts";

const TYPES = { liabilities: "liability", contracts: "contract", assets: "asset" } as const;

const id = z.string().max(200);
const into = z.enum(["liabilities", "contracts", "assets"]);

export const documentActions = {
  read_documents: defineAction({
    input: z.strictObject({}),
    run: async (_, { services }) => documentsOf((await services.view()).memory),
  }),

  upload_document: defineAction({
    input: z.strictObject({ file: uploadedFile, kind: z.enum(DOCUMENT_KINDS), for: id.optional() }),
    run: ({ file, ...about }, { services, actor }) =>
      services.sidecar.addDocument(file.base64, { ...about, source: actor }),
  }),

  download_document: defineAction({
    input: z.strictObject({ id }),
    run: async ({ id }, { services }) => ({ base64: await services.sidecar.readDocument(id) }),
  }),

  remove_document: defineAction({
    input: z.strictObject({ id }),
    run: ({ id }, { services, actor }) => services.sidecar.removeDocument(id, actor),
  }),

  /** What an extraction would send. Nothing is. */
  preview_extraction: defineAction({
    input: z.strictObject({ id, into }),
    run: ({ id, into }, { services }) => requestFor(services, id, into),
  }),

  /** `item` is the id of a record, or the name and kind of a new one. */
  extract_document: defineAction({
    input: z.strictObject({ id, into, item: z.union([id, z.strictObject({ name: z.string(), kind: z.string() })]) }),
    async run({ id, into, item }, { services }) {
      const { memory } = await services.view();
      const choice =
        typeof item === "string"
          ? { id: item }
          : { id: newRecordId(memory, into, item.name), kind: item.kind, create: true };
      const target = findTarget(memory, { type: TYPES[into], ...choice });
      return proposeFields(services, id, await requestFor(services, id, into), target);
    },
  }),
};

async function requestFor(services: Services, document: string, kind: keyof typeof TYPES) {
  const { text, blankPages } = await services.sidecar.readDocumentText(document);
  return { ...(await buildRequest(services, text, TYPES[kind])), blank_pages: blankPages };
}
