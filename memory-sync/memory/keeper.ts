import type { MemoryKeeper } from "../../shared/home/ports/memory-keeper.ts";
import type { LocalPorts } from "../local-ports.ts";
import { deleteItemFile, knownCategories } from "./change.ts";

import { followRenames } from "./follow-renames.ts";
import { readPastChanges } from "./history/past-changes.ts";
import { revertChange } from "./history/revert.ts";
import { surveyFolder } from "./survey-folder.ts";

// Its decoders of text take 20 ms to load, and every command loads this file.
const documents = () => import("./documents.ts");

/** The sidecar's methods for the memory's history and documents. */
export function memoryKeeper(portsOf: () => LocalPorts): MemoryKeeper {
  const home = () => portsOf().home;
  return {
    readHistory: async (most) => readPastChanges(home(), most),
    revertChange: async (id, by) => revertChange(home(), id, by, await knownCategories(portsOf())),
    deleteItemFile: (file, source) => deleteItemFile(portsOf(), file, source),
    followRenames: (source) => followRenames(portsOf(), source),
    surveyMemory: async () => surveyFolder(home()),
    addDocument: async (base64, about) =>
      (await documents()).storeDocument(portsOf(), Buffer.from(base64, "base64"), about),
    removeDocument: async (id, source) => (await documents()).removeDocument(portsOf(), id, source),
    async readDocument(id) {
      const { documentBytes, storedDocument } = await documents();
      return Buffer.from(documentBytes(home(), storedDocument(home(), id))).toString("base64");
    },
    async readDocumentText(id) {
      const { readDocumentText, storedDocument } = await documents();
      return readDocumentText(home(), storedDocument(home(), id));
    },
  };
}
