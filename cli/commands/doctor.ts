import type { Command } from "commander";
import { print, printJson } from "../output.ts";
import { currentHome } from "../services.ts";

export default function addDoctorCommands(program: Command): void {
  program
    .command("doctor")
    .option("--json", "print JSON")
    .addHelpText("after", "\nExample:\n  coach doctor")
    .action(async ({ json }: { json?: boolean }) => {
      const { examine } = await import("../../host/doctor/examine.ts");
      const findings = await examine(await currentHome());
      if (json) printJson(findings);
      else
        for (const { level, subject, message } of findings) print(`${level.padEnd(7)} ${subject.padEnd(9)} ${message}`);
      if (findings.some(({ level }) => level === "problem")) process.exitCode = 1;
    });
}
