import { z } from "zod";
import { rule } from "../../../base/messages/issues.ts";
import { count, date, listOf, slug, text, unknownAllowed } from "./parts.ts";

export const DOCUMENT_KINDS = ["loan", "contract", "insurance", "statement", "other"] as const;

const document = z.strictObject({
  id: slug,
  sha256: z.string().regex(/^[0-9a-f]{64}$/),
  filename: text,
  stored_as: z.string().regex(/^documents\/[a-z0-9][a-z0-9.-]*$/, rule("check.document_path")),
  kind: z.enum(DOCUMENT_KINDS),
  size: count,
  added: date,
  ...unknownAllowed({ for: slug.describe("The id of the liability, contract or asset that it is about"), mime: text }),
});

export const documentsSchema = z.strictObject({ documents: listOf(document) });

export type StoredDocument = z.infer<typeof document>;
