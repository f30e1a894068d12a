import { diffLines } from "diff";
import { changedFields, type FieldChange } from "../../../shared/home/memory/edit/changed-fields.ts";
import { MARKDOWN_FILES, schemaOf } from "../../../shared/home/memory/files.ts";
import { openYaml } from "../../../shared/home/memory/yaml-text.ts";
import type { MemoryKeeper, PastChange } from "../../../shared/home/ports/memory-keeper.ts";
import type { Home } from "../../home.ts";
import { withMemoryLock } from "../lock.ts";
import { describeEntry, readLog } from "./log.ts";
import { trailersIn } from "./message.ts";
import { readBlobs } from "./objects.ts";

/** The latest changes, each with the fields that it altered. */
export function readPastChanges(home: Home, most: number): ReturnType<MemoryKeeper["readHistory"]> {
  return withMemoryLock(home, async () => {
    const log = await readLog(home);
    const latest = log.slice(0, most);
    const ids = latest.flatMap(({ files }) => files.flatMap(({ before, after }) => [before, after]));
    const contentOf = await readBlobs(home, ids);
    const textOf = (id: string | null) => String(contentOf(id) ?? "");
    const changes = latest.map((entry): PastChange => {
      const { subject, ...described } = describeEntry(entry);
      const files = entry.isFirst ? [] : entry.files;
      return {
        ...described,
        kind: entry.isFirst ? "start" : (KINDS.find((kind) => subject.startsWith(`${kind} `)) ?? "edit"),
        proposedBy: trailersIn(entry.message, "Proposed-by")[0] ?? null,
        fields: files.flatMap(({ path, before, after }) => fieldsBetween(path, textOf(before), textOf(after))),
      };
    });
    return { changes, total: log.length };
  });
}

const KINDS = ["accept", "reject", "revert"] as const;

function fieldsBetween(file: string, before: string, after: string): FieldChange[] {
  if (schemaOf(file)) return changedFields(file, openYaml(before).data, openYaml(after).data);
  if (!MARKDOWN_FILES.includes(file)) return [];
  const parts = diffLines(before, after);
  const [removed, added] = (["removed", "added"] as const).map((side) =>
    parts
      .flatMap((part) => (part[side] ? part.value : []))
      .join("")
      .trim(),
  );
  return removed || added ? [{ file, path: "text", before: removed || null, after: added || null }] : [];
}
