import { message } from "../../base/messages/message.ts";
import { FileError } from "../statements/file-error.ts";

/** Nothing tells which account a file is for. A caller that can ask the user imports again with `account`. */
export class AccountQuestion extends FileError {
  /** The accounts that it could be. */
  readonly candidates: string[];
  /** A free name, if it is a new one. */
  readonly suggestion: string;
  /** The likeliest answer: a candidate, or the free name. There is none if two candidates are level. */
  readonly likeliest?: string;

  constructor(fileName: string, candidates: string[], suggestion: string, likeliest?: string) {
    super(fileName, null, message("which_account.file", { names: candidates.map((name) => `"${name}"`).join(", ") }));
    this.candidates = candidates;
    this.suggestion = suggestion;
    this.likeliest = likeliest;
  }
}
