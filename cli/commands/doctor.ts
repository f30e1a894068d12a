import type { Command } from "commander";
import { examine } from "../../host/doctor/examine.ts";
import { addExamples } from "../flags.ts";
import { print, printJson } from "../output.ts";
import { currentHome } from "../services.ts";

export default function addDoctorCommands(program: Command): void {
  addExamples(program.command("doctor"), "")
    .option("--json", "print JSON")
    .action(async ({ json }: { json?: boolean }) => {
      const findings = await examine(await currentHome());
      if (json) printJson(findings);
      else
        for (const { level, subject, message } of findings) print(`${level.padEnd(7)} ${subject.padEnd(9)} ${message}`);
      if (findings.some(({ level }) => level === "problem")) process.exitCode = 1;
    });
}
