import type { z } from "zod";
import { message } from "../../base/messages/message.ts";
import { ITEM_FOLDERS, MARKDOWN_FILES, type MemoryFiles, textOf, YAML_FILES } from "./files.ts";
import type { MemoryProblem } from "./problems.ts";
import type { Asset } from "./schemas/assets.ts";
import type { Annotation } from "./schemas/categorization.ts";
import type { Contract } from "./schemas/contract.ts";
import type { StoredDocument } from "./schemas/documents.ts";
import type { HouseholdFile } from "./schemas/household.ts";
import type { Liability } from "./schemas/liability.ts";
import { SLUG } from "./schemas/parts.ts";
import type { Budget, Goal, LifeEvent } from "./schemas/plans.ts";
import type { Question } from "./schemas/questions.ts";
import { problemAt, readYamlFile, syntaxProblems } from "./yaml-file.ts";

/** What the household has written down about itself. A broken file adds nothing but its `problems`. */
export interface Memory {
  files: MemoryFiles;
  /** Null while `household.yaml` cannot be read. */
  household: HouseholdFile | null;
  annotations: Annotation[];
  assets: Asset[];
  liabilities: InFile<Liability>[];
  contracts: InFile<Contract>[];
  budgets: Budget[];
  goals: Goal[];
  /** Those of `events.yaml` and the headings of `events.md`, joined by id. */
  events: (LifeEvent & { prose?: string })[];
  questions: Question[];
  documents: StoredDocument[];
  profile: string;
  preferences: string;
  problems: MemoryProblem[];
}

/** An item that has a file of its own. */
export type InFile<Item> = Item & { file: string };

/** Parses the memory's files. It never throws. */
export function parseMemory(files: MemoryFiles): Memory {
  const problems = MARKDOWN_FILES.flatMap((file) => syntaxProblems(files, file));
  const read = <Value>(file: string, schema: z.ZodType<Value>) => {
    const parsed = readYamlFile(files, file, schema);
    problems.push(...parsed.problems);
    return parsed.value;
  };
  const readFolder = <Item extends { id: string }>(folder: string, schema: z.ZodType<Item>) => {
    const items = new Map<string, InFile<Item>>();
    for (const file of Object.keys(files)
      .filter((path) => path.startsWith(`${folder}/`))
      .sort()) {
      const item = read(file, schema);
      const twin = item && items.get(item.id);
      const said = twin && message("memory.same_id", { file: twin.file });
      if (said) problems.push(problemAt(files, file, "id", "duplicate_id", said));
      else if (item) items.set(item.id, { ...item, file });
    }
    return [...items.values()];
  };

  return {
    files,
    household: read("household.yaml", YAML_FILES["household.yaml"]),
    annotations: read("categorization.yaml", YAML_FILES["categorization.yaml"])?.annotations ?? [],
    assets: read("assets.yaml", YAML_FILES["assets.yaml"])?.assets ?? [],
    liabilities: readFolder("liabilities", ITEM_FOLDERS.liabilities),
    contracts: readFolder("contracts", ITEM_FOLDERS.contracts),
    budgets: read("budgets.yaml", YAML_FILES["budgets.yaml"])?.budgets ?? [],
    goals: read("goals.yaml", YAML_FILES["goals.yaml"])?.goals ?? [],
    events: joinEvents(read("events.yaml", YAML_FILES["events.yaml"])?.events ?? [], textOf(files, "events.md")),
    questions: read("open-questions.yaml", YAML_FILES["open-questions.yaml"])?.questions ?? [],
    documents: read("documents.yaml", YAML_FILES["documents.yaml"])?.documents ?? [],
    profile: textOf(files, "profile.md"),
    preferences: textOf(files, "preferences.md"),
    problems,
  };
}

// A `## slug` heading is an event. Any other heading is prose.
function joinEvents(structured: LifeEvent[], markdown: string): Memory["events"] {
  const events = new Map<string, Memory["events"][number]>(structured.map((event) => [event.id, event]));
  for (const section of markdown
    .replace(/^\uFEFF/, "")
    .split(/^## +/m)
    .slice(1)) {
    const [heading = "", ...body] = section.split(/\r?\n/);
    const id = heading.trim();
    if (SLUG.test(id)) events.set(id, { ...events.get(id), id, prose: body.join("\n").trim() });
  }
  return [...events.values()];
}
