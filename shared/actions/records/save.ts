import { UserError, userError } from "../../base/errors/user-error.ts";
import type { Message } from "../../base/messages/message.ts";
import { wordsOf } from "../../base/text/words.ts";
import type { MemoryChange, Operation } from "../../home/memory/change.ts";
import { freeId } from "../../home/memory/free-id.ts";
import type { Memory } from "../../home/memory/memory.ts";
import { planChange } from "../../home/memory/plan-change.ts";
import { InvalidChange } from "../../home/memory/validate.ts";
import type { Services } from "../../view/household/load.ts";
import type { HouseholdView } from "../../view/household/view.ts";
import { formOf } from "./form.ts";
import { addressOf, type Fields, type RecordKind, recordsOf, type StoredRecord } from "./kinds.ts";
import { merged, operationsBetween } from "./operations.ts";

/** A form as it was shown and as it was saved. A new record has no id, and gets one from its `name`. */
export interface FilledForm {
  kind: RecordKind;
  id?: string;
  name?: string;
  shown: Fields;
  typed: Fields;
}

/** What is wrong with a form, by the path of each field within its record. With any, nothing was saved. */
export type Faults = { path: string; message: Message }[];

const unset = (path: string): Operation => ({ op: "unset", path });
const setUnknown = (path: string): Operation => ({ op: "set", path, value: null });

/** The records of a kind. An event that only `events.md` names is one too, with no fields yet. */
export function knownRecords(memory: Memory, kind: RecordKind): (StoredRecord & { isUnwritten?: true })[] {
  const records = recordsOf(memory.files, kind);
  const told = kind === "events" ? memory.events.filter(({ id }) => !records.some((record) => record.id === id)) : [];
  return [...records, ...told.map(({ id }) => ({ ...addressOf(kind, id), fields: {}, isUnwritten: true as const }))];
}

/** An id for a new record, from its name. */
export function newRecordId(memory: Memory, kind: RecordKind, name: string): string {
  // `new` opens an empty form, and `joint` and `none` are owners that are no member.
  const taken = ["new", "joint", "none", ...knownRecords(memory, kind).map(({ id }) => id)];
  const hasOwnFile = (id: string) => addressOf(kind, id).path === "" && addressOf(kind, id).file in memory.files;
  const words = kind === "members" ? (wordsOf(name)[0] ?? "") : name;
  return freeId(words, "item", (id) => taken.includes(id) || hasOwnFile(id));
}

/** Saves a form by changing only what the user changed, so that the file's comments and layout stay. */
export async function saveRecord(services: Services, form: FilledForm, source: string): Promise<Faults> {
  const { memory, categories } = await services.view();
  const { kind, id, shown, typed } = form;
  const record = id === undefined ? undefined : requireRecord(memory, kind, id);
  const place = record ?? addressOf(kind, newRecordId(memory, kind, form.name ?? ""));
  const planned = (clear: typeof unset, dropComments?: true): MemoryChange => {
    const ops =
      record && !record.isUnwritten
        ? operationsBetween(place.path, record.fields, merged(record.fields, shown, typed), clear)
        : [creation(kind, place, typed)];
    const change = { source, dropComments, edits: ops.length > 0 ? [{ file: place.file, ops }] : [] };
    planChange(memory.files, change, categories);
    return change;
  };
  try {
    await services.sidecar.changeMemory(
      unlessCommentIsLost(
        () => planned(unset),
        // A field that is set to unknown keeps its comment. Only an item that is removed takes its own along.
        () => planned(setUnknown, true),
      ),
    );
    return [];
  } catch (error) {
    if (!(error instanceof InvalidChange)) throw error;
    return error.problems.map(({ path, message }) => ({
      path: path.startsWith(place.path) ? path.slice(place.path.length).replace(/^\./, "") : path,
      message,
    }));
  }
}

/** Removes a record, with the comments that describe it. The history can bring it back. */
export async function removeRecord(services: Services, kind: RecordKind, id: string, source: string): Promise<void> {
  const view = await services.view();
  const { file, path, isUnwritten } = requireRecord(view.memory, kind, id);
  if (kind === "household") throw userError("bad_arguments.remove_household");
  if (isUnwritten) throw userError("bad_arguments.remove_heading");
  if (kind === "members") refuseOwner(view, id);
  const removal =
    path === ""
      ? services.sidecar.deleteItemFile(file, source)
      : services.sidecar.changeMemory({ source, dropComments: true, edits: [{ file, ops: [{ op: "remove", path }] }] });
  await removal.catch((error) => {
    throw error.said?.code === "invalid_change.reference" ? userError("in_use.record") : error;
  });
}

/** Refuses to remove a member who owns an account. */
export function refuseOwner({ accounts }: HouseholdView, member: string): void {
  const owned = accounts.find(({ owner }) => owner === member);
  if (owned) throw userError("in_use.member_owns", { account: owned.name });
}

/** Moves a record one place along its list. At the list's end, it stays. */
export async function moveRecord(services: Services, kind: RecordKind, id: string, way: "up" | "down", source: string) {
  const { memory } = await services.view();
  const { file } = requireRecord(memory, kind, id);
  const records = recordsOf(memory.files, kind);
  const index = records.findIndex((record) => record.id === id) + (way === "down" ? 1 : 0);
  const rising = index > 0 && records[index];
  if (!rising) return;
  const ops: Operation[] = [{ op: "move_up", path: rising.path }];
  // A move loses no comment, but the check for lost comments would refuse their new order.
  await services.sidecar.changeMemory({ source, dropComments: true, edits: [{ file, ops }] });
}

function requireRecord(memory: Memory, kind: RecordKind, id: string) {
  const record = knownRecords(memory, kind).find((candidate) => candidate.id === id);
  if (record) return record;
  throw userError("unknown_item.record");
}

function creation(kind: RecordKind, { id, path }: Omit<StoredRecord, "fields">, fields: Fields): Operation {
  const order = formOf(kind).map(({ key }) => key);
  const inOrder = Object.entries(fields).sort(([a], [b]) => order.indexOf(a) - order.indexOf(b));
  const value = { id, ...Object.fromEntries(inOrder) };
  return path === "" ? { op: "create", value } : { op: "append", path: path.replace(/\[.*/, ""), value };
}

function unlessCommentIsLost(first: () => MemoryChange, second: () => MemoryChange): MemoryChange {
  try {
    return first();
  } catch (error) {
    if (error instanceof UserError && error.code === "lost_comment") return second();
    throw error;
  }
}
