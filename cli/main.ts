import { reportFailure } from "./failure.ts";
import { buildProgram } from "./program.ts";

// A reader such as `head` may close the pipe early, and that is no failure.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code === "EPIPE") process.exit(0);
  throw error;
});

// The home holds a household's finances: nothing that we create is for other users of the machine.
process.umask(0o077);

// A command left waiting for what can no longer happen, such as an answer on a closed input, has not succeeded.
const leftUnfinished = () => reportFailure(new Error("The command ended before it was done."));
process.once("beforeExit", leftUnfinished);
void buildProgram(process.argv[2] ?? "--help")
  .then((program) => program.parseAsync())
  .catch(reportFailure)
  .finally(() => process.off("beforeExit", leftUnfinished));
