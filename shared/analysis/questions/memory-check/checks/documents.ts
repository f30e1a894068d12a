import { message } from "../../../../base/messages/message.ts";
import { aboutFile, type Check, type Finding, findingsIn, isBroken, type Subject } from "../finding.ts";

/** Documents that are missing, changed, unlisted, or about nothing. */
export const checkDocuments: Check = (subject) => [...listed(subject), ...cited(subject), ...unlisted(subject)];

function listed({ memory, folder }: Subject): Finding[] {
  const { error, warning } = findingsIn(memory, "documents.yaml");
  const items = new Set([...memory.liabilities, ...memory.contracts, ...memory.assets].map(({ id }) => id));
  const knowsItems = !["liabilities/", "contracts/", "assets.yaml"].some((file) => isBroken(memory, file));
  return memory.documents.flatMap(({ id, stored_as, sha256, for: about }) => {
    const at = `documents[${id}]`;
    const hash = folder.hashes[stored_as];
    const findings: Finding[] = [];
    if (hash === undefined) {
      findings.push(error(`${at}.stored_as`, "document_missing.listed", { path: stored_as }));
    } else if (hash !== sha256) {
      findings.push(error(`${at}.sha256`, "document_changed.finding", { path: stored_as }));
    }
    if (about && knowsItems && !items.has(about)) {
      findings.push(warning(`${at}.for`, "unknown_item.finding", { about }));
    }
    return findings;
  });
}

// Checks the `documents/…` paths that a loan or a contract lists. Other entries are free text, such as "blue folder".
function cited({ memory, folder }: Subject): Finding[] {
  return [...memory.liabilities, ...memory.contracts].flatMap(({ file, documents }) =>
    (documents ?? []).flatMap((path, index) =>
      path.startsWith("documents/") && !folder.paths.includes(path)
        ? findingsIn(memory, file).error(`documents[${index}]`, "document_missing.cited", { path })
        : [],
    ),
  );
}

function unlisted({ memory, folder }: Subject): Finding[] {
  if (isBroken(memory, "documents.yaml")) return [];
  const stored = new Set(memory.documents.map(({ stored_as }) => stored_as));
  return Object.keys(folder.hashes)
    .filter((path) => !stored.has(path))
    .map((path) => aboutFile("note", path, message("document_unlisted.finding")));
}
