import { useRead } from "../../api/queries.ts";
import { t } from "../../messages/text.ts";
import { kindName, nameOf } from "./kinds.ts";

export const SUBJECT_KINDS = ["liabilities", "contracts", "assets"] as const;
/** The name of each kind of record in the arguments of the actions on documents. */
export const SUBJECT_TYPES = { liabilities: "liability", contracts: "contract", assets: "asset" };
export type SubjectKind = (typeof SUBJECT_KINDS)[number];

/** The loans, contracts and assets, which a document can be about. A loan and an asset may share an id, but no `key`. */
export function useSubjects() {
  const lists = {
    liabilities: useRead("read_records", { kind: "liabilities" }).data,
    contracts: useRead("read_records", { kind: "contracts" }).data,
    assets: useRead("read_records", { kind: "assets" }).data,
  };
  return SUBJECT_KINDS.flatMap((kind) =>
    (lists[kind]?.records ?? []).map((record) => ({
      key: `${kind} ${record.id}`,
      id: record.id,
      name: t("household.named", { what: kindName(kind), name: nameOf(kind, record) }),
    })),
  );
}
