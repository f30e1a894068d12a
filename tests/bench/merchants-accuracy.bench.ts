import { groupOf } from "../../shared/base/categories/tree.ts";
import { categoryOf } from "../support/recognised.ts";
import { hasSamples } from "../support/samples.ts";
import { isHeldOut, labelledDescriptors } from "./labelled-descriptors.ts";

const percent = (part, whole) => `${((100 * part) / whole).toFixed(1)}%`;

function score(rows) {
  const answers = rows.map((row) => ({ ...row, category: categoryOf(row.description, row) }));
  const answered = answers.filter(({ category }) => category !== null);
  const right = answered.filter(({ category, right }) => right.includes(groupOf(category))).length;
  return {
    rows: rows.length,
    answered: answered.length,
    right,
    "right of all": percent(right, rows.length),
    "right of answered": percent(right, answered.length),
  };
}

if (hasSamples) {
  const { us, uk } = labelledDescriptors();
  console.table({
    US: score(us),
    UK: score(uk),
    "UK, seen half": score(uk.filter((row) => !isHeldOut(row))),
    "UK, held-out half": score(uk.filter(isHeldOut)),
  });
} else {
  console.log("Skipped: set COACH_SAMPLES to the folder that holds public-data/.");
}
