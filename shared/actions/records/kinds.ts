import type { z } from "zod";
import type { MemoryFiles } from "../../home/memory/files.ts";
import { ITEM_FOLDERS, textOf, YAML_FILES } from "../../home/memory/files.ts";
import { idOf, isMapping } from "../../home/memory/paths.ts";
import { openYaml } from "../../home/memory/yaml-text.ts";

/** The records that have a form, and where each kind is kept: in a file's list, a file each, or as the whole file. */
const PLACES = {
  members: { file: "household.yaml", list: "members" },
  attribution: { file: "household.yaml", list: "attribution" },
  kid_budgets: { file: "household.yaml", list: "kid_budgets" },
  allocations: { file: "household.yaml", list: "allocations" },
  household: { file: "household.yaml" },
  assets: { file: "assets.yaml", list: "assets" },
  events: { file: "events.yaml", list: "events" },
  annotations: { file: "categorization.yaml", list: "annotations" },
  liabilities: { folder: "liabilities" },
  contracts: { folder: "contracts" },
} as const;

export type RecordKind = keyof typeof PLACES;
export const RECORD_KINDS = Object.keys(PLACES) as RecordKind[];

/** The kinds of which the first that matches a payment wins. */
export const ORDERED_KINDS = ["annotations", "attribution", "allocations"] as const satisfies RecordKind[];

export type Fields = Record<string, unknown>;

/** A record as its file has it, valid or not, so that a form can mend it. */
export interface StoredRecord {
  id: string;
  file: string;
  /** Empty for a record that is its whole file. */
  path: string;
  fields: Fields;
}

/** The schema of a kind's file, and the list in it that holds the records, if any. */
export function schemaOfKind(kind: RecordKind): { schema: z.ZodType; list?: string } {
  const place = PLACES[kind];
  if ("folder" in place) return { schema: ITEM_FOLDERS[place.folder] };
  return { schema: YAML_FILES[place.file], list: "list" in place ? place.list : undefined };
}

/** Whether a file holds records of a kind. */
export function holdsKind(file: string, kind: RecordKind): boolean {
  const place = PLACES[kind];
  return "folder" in place ? file.startsWith(`${place.folder}/`) : file === place.file;
}

/** The records of a kind, in the order of their files. */
export function recordsOf(files: MemoryFiles, kind: RecordKind): StoredRecord[] {
  const place = PLACES[kind];
  const read = (file: string) => {
    const { data } = openYaml(textOf(files, file));
    return isMapping(data) ? data : {};
  };
  if ("folder" in place) {
    const own = Object.keys(files).filter((file) => holdsKind(file, kind));
    return own.sort().map((file) => {
      const fields = read(file);
      return { id: idOf(fields) ?? file.replace(/^.*\/|\.ya?ml$/g, ""), file, path: "", fields };
    });
  }
  if (!("list" in place)) return [{ ...addressOf(kind, kind), fields: read(place.file) }];
  const items = read(place.file)[place.list];
  return (Array.isArray(items) ? items : []).flatMap((fields, index) =>
    isMapping(fields) ? { ...addressOf(kind, idOf(fields) ?? String(index)), fields } : [],
  );
}

/** Where the record with an id is, or would be. */
export function addressOf(kind: RecordKind, id: string): Omit<StoredRecord, "fields"> {
  const place = PLACES[kind];
  if ("folder" in place) return { id, file: `${place.folder}/${id}.yaml`, path: "" };
  return { id, file: place.file, path: "list" in place ? `${place.list}[${id}]` : "" };
}
