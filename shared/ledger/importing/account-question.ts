import { UserError } from "../../base/errors/user-error.ts";

/** Nothing tells which account a file is for. A caller that can ask the user imports again with `account`. */
export class AccountQuestion extends UserError {
  /** The accounts that it could be. */
  readonly candidates: string[];
  /** A free name, if it is a new one. */
  readonly suggestion: string;
  /** The likeliest answer: a candidate, or the free name. There is none if two candidates are level. */
  readonly likeliest?: string;

  constructor(fileName: string, candidates: string[], suggestion: string, likeliest?: string) {
    const names = candidates.map((name) => `"${name}"`).join(", ");
    const wayOut = `Add --account with ${names} or a new name.`;
    super(
      "which_account",
      `${fileName}: nothing in the file says which account it is for.\nNothing was imported. ${wayOut}`,
    );
    this.candidates = candidates;
    this.suggestion = suggestion;
    this.likeliest = likeliest;
  }
}
