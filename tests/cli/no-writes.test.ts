import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { productPath } from "../../memory-sync/home.ts";

const WRITES = /\b(writeLedger|writeMemory|changeMemory|createProposal)\(|\bdb\s*\.(insert|update|delete)\(/;

const ALLOWED = [
  // A tool may store a proposal.
  "invoke",
  // These keep the record of what a model was told, and of what it cost.
  "invokeForClient",
  "shieldOf",
  "connectBackend",
  "dryRun",
  // It finishes a rename that a crash cut short.
  "openLocalPorts",
  // It fills an empty home, before a database is opened there.
  "installDemo",
  // It serves the worker, whose actions write.
  "startSidecarServer",
];

/** Each file of a folder, with its functions' bodies and the file that each name comes from. */
function filesOf(folder) {
  const names = readdirSync(productPath(folder), { recursive: true }).filter((name) => name.endsWith(".ts"));
  return names.map((name) => {
    const path = join(folder, name);
    const text = readFileSync(productPath(path), "utf8");
    const imports = [...text.matchAll(/^import \{([^}]*)\} from "(\.[^"]+)"/gm)].flatMap(([, list, from]) =>
      list.match(/\w+/g).map((each) => [each, join(dirname(path), from)]),
    );
    const origins = new Map(imports);
    const usedIn = (body) =>
      [...new Set(body.match(/(?<![.\w])\w+/g))].map((word) => `${origins.get(word) ?? path} ${word}`);
    const functions = [...text.matchAll(/^(?:export )?(?:async )?function (\w+)(.*?)^}$/gms)];
    return { path, text, usedIn, functions };
  });
}

/** Every function that writes the database or the memory, itself or through others, as "file name". */
function findWriters() {
  const functions = ["shared", "memory-sync"]
    .flatMap(filesOf)
    .flatMap(({ path, usedIn, functions }) =>
      functions.map(([, name, body]) => ({ name, key: `${path} ${name}`, body, uses: usedIn(body) })),
    )
    .filter(({ name }) => !ALLOWED.includes(name));
  const writers = new Set();
  for (let size = -1; size !== writers.size; ) {
    size = writers.size;
    for (const { key, body, uses } of functions)
      if (WRITES.test(body) || uses.some((used) => writers.has(used))) writers.add(key);
  }
  return writers;
}

test("no file of cli/ writes the database or the memory but through an action", () => {
  const writers = findWriters();
  expect(writers).toContain(`${join("shared", "view", "decisions", "categorize.ts")} categorize`);
  const found = filesOf("cli").flatMap(({ path, text, usedIn }) => [
    ...usedIn(text)
      .filter((used) => writers.has(used))
      .map((used) => `${path} uses ${used}`),
    ...(WRITES.test(text) ? [`${path} writes`] : []),
  ]);
  expect(found).toEqual([]);
});
