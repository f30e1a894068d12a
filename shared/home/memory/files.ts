import type { z } from "zod";
import type { Message } from "../../base/messages/message.ts";
import { assetsSchema } from "./schemas/assets.ts";
import { categorizationSchema } from "./schemas/categorization.ts";
import { contractSchema } from "./schemas/contract.ts";
import { documentsSchema } from "./schemas/documents.ts";
import { householdSchema } from "./schemas/household.ts";
import { liabilitySchema } from "./schemas/liability.ts";
import { budgetsSchema, eventsSchema, goalsSchema } from "./schemas/plans.ts";
import { questionsSchema } from "./schemas/questions.ts";

/** The memory's files by relative path, with forward slashes: each one's text, or why it could not be read. */
export type MemoryFiles = Record<string, { text: string } | { unreadable: Message }>;

export const YAML_FILES = {
  "household.yaml": householdSchema,
  "categorization.yaml": categorizationSchema,
  "assets.yaml": assetsSchema,
  "budgets.yaml": budgetsSchema,
  "goals.yaml": goalsSchema,
  "events.yaml": eventsSchema,
  "open-questions.yaml": questionsSchema,
  "documents.yaml": documentsSchema,
};

/** Folders with one item to a file. A name that starts with `_` is a template, and is ignored. */
export const ITEM_FOLDERS = { liabilities: liabilitySchema, contracts: contractSchema };

export const MARKDOWN_FILES = ["events.md", "profile.md", "preferences.md"];

/** Generated from `open-questions.yaml`. It is read with the rest, but no operation can edit it. */
export const QUESTIONS_VIEW = "open-questions.md";

const ITEM_FILE = /^(liabilities|contracts)\/[^_./\\:\p{Cc}][^/\\:\p{Cc}]*\.ya?ml$/u;

/** The schema of a YAML file of the memory, or undefined if the path is not one. */
export function schemaOf(path: string): z.ZodType | undefined {
  if (Object.hasOwn(YAML_FILES, path)) return YAML_FILES[path as keyof typeof YAML_FILES];
  const folder = ITEM_FILE.exec(path)?.[1];
  return folder ? ITEM_FOLDERS[folder as keyof typeof ITEM_FOLDERS] : undefined;
}

/** Whether operations may edit a path. No such path leads out of the memory's folder. */
export function isEditable(path: string): boolean {
  return schemaOf(path) !== undefined || MARKDOWN_FILES.includes(path);
}

/** A file's text; empty if it is absent or unreadable. */
export function textOf(files: MemoryFiles, path: string): string {
  const file = files[path];
  return file && "text" in file ? file.text : "";
}
