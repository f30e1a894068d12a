import { z } from "zod";
import { documentsOf } from "../../coach/documents/catalogue.ts";
import { proposeFields } from "../../coach/documents/extract.ts";
import type { TargetType } from "../../coach/documents/fields/fields.ts";
import { buildRequest } from "../../coach/documents/request.ts";
import { findTarget, PLACES, targetType } from "../../coach/documents/target.ts";
import type { Services } from "../../view/household/load.ts";
import { defineAction } from "../define-action.ts";
import { newRecordId } from "../records/save.ts";
import { uploadedFile } from "../upload.ts";

const id = z.string().max(200);
// A document, and the liability, contract or asset that its figures go into. A new one has an id, or a name to make one from.
const extraction = z.strictObject({
  id,
  into: z.string(),
  item: z.strictObject({
    id: id.optional(),
    name: z.string().default(""),
    kind: z.string().optional(),
    create: z.boolean().optional(),
  }),
});

export const documentActions = {
  read_documents: defineAction({
    input: z.strictObject({}),
    run: async (_, { services }) => documentsOf((await services.view()).memory),
  }),

  upload_document: defineAction({
    input: z.strictObject({
      file: uploadedFile,
      kind: z.string().describe("loan, contract, insurance, statement or other"),
      for: id.optional().describe("The id of the liability, contract or asset that it is about"),
    }),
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

  /** What an extraction would send. Nothing is sent. */
  preview_extraction: defineAction({
    input: extraction.partial({ item: true }),
    async run({ id, into, item }, { services }) {
      if (item) await targetOf(services, into, item);
      return requestFor(services, id, targetType(into));
    },
  }),

  extract_document: defineAction({
    input: extraction,
    async run({ id, into, item }, { services }) {
      const target = await targetOf(services, into, item);
      return proposeFields(services, id, await requestFor(services, id, target.type), target);
    },
  }),
};

async function targetOf(
  services: Services,
  type: string,
  { id, name, ...choice }: z.output<typeof extraction>["item"],
) {
  const { memory } = await services.view();
  return findTarget(memory, { type, id: id ?? newRecordId(memory, PLACES[targetType(type)], name), ...choice });
}

async function requestFor(services: Services, document: string, type: TargetType) {
  const { text, blankPages } = await services.sidecar.readDocumentText(document);
  return { ...(await buildRequest(services, text, type)), blank_pages: blankPages };
}
