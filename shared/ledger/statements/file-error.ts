import { UserError } from "../../base/errors/user-error.ts";
import { type Code, type Message, message, type Values } from "../../base/messages/message.ts";

/** Why a file cannot be read. It says the place and then the problem, and has the problem's code. */
export class FileError extends UserError {
  readonly line: number | null;
  readonly problem: Message;

  constructor(file: string, line: number | null, problem: Message) {
    super(
      line === null ? message("file.problem", { file, problem }) : message("file.problem_at", { file, line, problem }),
      new UserError(problem).code,
    );
    this.line = line;
    this.problem = problem;
  }
}

/** The error for a problem with a whole file, or with one of its lines. */
export function fileError<Each extends Code>(file: string, line: number | null, code: Each, ...values: Values<Each>) {
  return new FileError(file, line, message(code, ...values));
}
