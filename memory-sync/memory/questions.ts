import { readFileSync } from "node:fs";
import { join } from "node:path";
import { createTwoFilesPatch } from "diff";
import { appending, requireQuestions } from "../../shared/analysis/questions/edits.ts";
import { migratedQuestions } from "../../shared/analysis/questions/migrate.ts";
import type { IsoDate } from "../../shared/base/dates/dates.ts";
import type { Attribution } from "../../shared/home/memory/change.ts";
import { type MemoryFiles, QUESTIONS_VIEW, textOf } from "../../shared/home/memory/files.ts";
import { parseMemory } from "../../shared/home/memory/memory.ts";
import { planChange } from "../../shared/home/memory/plan-change.ts";
import { isViewCurrent, originOfView, QUESTIONS_FILE, renderView } from "../../shared/home/memory/questions-view.ts";
import type { Question } from "../../shared/home/memory/schemas/questions.ts";
import { withWrites } from "../../shared/home/memory/validate.ts";
import type { Home } from "../home.ts";
import { keepCopy } from "./internal.ts";
import { readMemoryFiles, resolveInside } from "./read-files.ts";
import { writeMemory } from "./store.ts";

/** What a migration does or would do. */
export interface Migration {
  questions: Question[];
  /** From the old file to the generated view. */
  diff: string;
  /** Where the old file was saved; null in a dry run. */
  backup: string | null;
}

/** Generates `open-questions.md` again. If somebody has edited it by hand, a copy is saved first. */
export async function regenerateView(home: Home, by: Attribution) {
  const result = { changed: false, backup: null as string | null };
  await writeMemory(home, (files) => {
    const questions = requireQuestions(parseMemory(files));
    if (isViewCurrent(files, questions)) return null;
    result.changed = true;
    if (["edited", "handwritten"].includes(originOfView(files))) result.backup = backUpView(home);
    return { ...by, subject: `regenerate ${QUESTIONS_VIEW}`, writes: { [QUESTIONS_VIEW]: renderView(questions) } };
  });
  return result;
}

/** What migrating a free-form `open-questions.md` would do. */
export function previewMigration(home: Home, today: IsoDate): Migration {
  const { questions, diff } = planMigration(readMemoryFiles(home), today);
  return { questions, diff, backup: null };
}

/** Turns a free-form `open-questions.md` into questions and their view, and keeps the old file. */
export async function migrateQuestions(home: Home, today: IsoDate, by: Attribution): Promise<Migration> {
  let migration: Migration | undefined;
  await writeMemory(home, (files) => {
    const { writes, ...planned } = planMigration(files, today);
    migration = { ...planned, backup: backUpView(home) };
    return { ...by, subject: `migrate ${QUESTIONS_VIEW}`, writes };
  });
  return migration as Migration;
}

function planMigration(files: MemoryFiles, today: IsoDate) {
  const questions = migratedQuestions(parseMemory(files), today);
  const edits = [{ file: QUESTIONS_FILE, ops: appending(questions) }];
  const { writes } = planChange(withWrites(files, { [QUESTIONS_VIEW]: null }), { source: "cli", edits }, new Set());
  const [before, after] = [textOf(files, QUESTIONS_VIEW), writes[QUESTIONS_VIEW] ?? ""];
  return { questions, writes, diff: createTwoFilesPatch(QUESTIONS_VIEW, QUESTIONS_VIEW, before, after) };
}

// Bytes, not text: the copy must be whole even when an editor saved it in another encoding.
function backUpView(home: Home): string {
  return join(home.memory, keepCopy(home, QUESTIONS_VIEW, readFileSync(resolveInside(home, QUESTIONS_VIEW))));
}
