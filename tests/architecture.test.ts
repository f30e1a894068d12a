import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import { expect, test } from "vitest";
import { productPath } from "../memory-sync/home.ts";

// The linter guards the imports between the top folders, and between the nine of shared/. It cannot express these.

const root = productPath("shared");
const ONE_SUBJECT = ["privacy", "tools", "actions"];
const subjectOf = (path) => {
  const [folder, subfolder] = path.split(sep);
  return ONE_SUBJECT.includes(folder) ? folder : `${folder}/${subfolder}`;
};
const files = readdirSync(root, { recursive: true })
  .filter((name) => name.endsWith(".ts"))
  .map((name) => ({ name, subject: subjectOf(name), text: readFileSync(join(root, name), "utf8") }));

test("the subjects of shared/ import each other without cycles", () => {
  const imports = new Map(files.map(({ subject }) => [subject, new Set()]));
  for (const { name, subject, text } of files) {
    for (const [, path] of text.matchAll(/from "(\.[^"]+)"/g)) {
      const target = subjectOf(relative(root, join(root, dirname(name), path)));
      if (target !== subject && imports.has(target)) imports.get(subject).add(target);
    }
  }
  // Peel off the subjects that import nothing that is left. Only a cycle can remain.
  for (let size = -1; size !== imports.size; ) {
    size = imports.size;
    for (const [subject, targets] of imports)
      if (![...targets].some((target) => imports.has(target))) imports.delete(subject);
  }
  expect(Object.fromEntries(imports)).toEqual({});
});

test("shared/ reads no clock of its own", () => {
  expect(files.filter(({ text }) => /Date\.now\(|new Date\(\)/.test(text)).map(({ name }) => name)).toEqual([]);
});
