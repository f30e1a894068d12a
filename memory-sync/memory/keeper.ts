import type { MemoryKeeper } from "../../shared/home/ports/memory-keeper.ts";
import type { LocalPorts } from "../local-ports.ts";
import { deleteItemFile, knownCategories } from "./change.ts";
import { documentBytes, readDocumentText, removeDocument, storeDocument, storedDocument } from "./documents.ts";
import { followRenames } from "./follow-renames.ts";
import { readPastChanges } from "./history/past-changes.ts";
import { revertChange } from "./history/revert.ts";
import { surveyFolder } from "./survey-folder.ts";

/** The sidecar's methods for the memory's history and documents. */
export function memoryKeeper(portsOf: () => LocalPorts): MemoryKeeper {
  const home = () => portsOf().home;
  return {
    readHistory: async (most) => readPastChanges(home(), most),
    revertChange: async (id, by) => revertChange(home(), id, by, await knownCategories(portsOf())),
    deleteItemFile: (file, source) => deleteItemFile(portsOf(), file, source),
    followRenames: (source) => followRenames(portsOf(), source),
    surveyMemory: async () => surveyFolder(home()),
    addDocument: (base64, about) => storeDocument(portsOf(), Buffer.from(base64, "base64"), about),
    removeDocument: (id, source) => removeDocument(portsOf(), id, source),
    readDocument: async (id) => Buffer.from(documentBytes(home(), storedDocument(home(), id))).toString("base64"),
    readDocumentText: async (id) => readDocumentText(home(), storedDocument(home(), id)),
  };
}
