import { expect, test } from "vitest";
import { buildProgram } from "../../cli/program.ts";
import { GAPS } from "../../shared/analysis/questions/onboarding/gaps.ts";
import { scratchHome } from "../support/home.ts";

test("a letter goes to stdout with the recorded contact, and the advice to stderr", async () => {
  const home = scratchHome();
  home.write("home/memory/household.yaml", "country: DE\nmembers: [{ id: ida, name: Ida Brandt, role: adult }]\n");
  home.write("home/memory/contracts/dsl.yaml", "id: dsl\nkind: telecom\nstart_date: 2020-01-01\n");
  await home.coach("subs", "contact", "set", "--address", "Lindenweg 3", "24103 Kiel", "--phone", "0431 5550100");
  const { stdout, stderr } = await home.run(["subs", "letter", "dsl"]);
  expect(stdout).toMatch(/^Ida Brandt\nLindenweg 3\n24103 Kiel\n0431 5550100\n\n\[Name des Anbieters\]/);
  expect(stderr).toContain("It can be cancelled now.");
  expect(await home.coach("subs", "cancellable", "--contract", "dsl")).toContain("§ 56 TKG");
});

test.each([
  [["contact", "set"], "Give --address, --email or --phone"],
  [["contact", "set", "--email", "ida"], "not an email address"],
  [["letter", "nothing"], "No contract or series has that id"],
])("coach subs %j is refused", async (args, cause) => {
  expect(await scratchHome().run(["subs", ...args])).toMatchObject({ code: 1, stderr: expect.stringContaining(cause) });
});

test("every next action of the checklist is a real command, with real flags", async () => {
  const program = await buildProgram();
  for (const line of Object.values(GAPS)) {
    const words = line.split(" ").slice(1);
    const command = words.reduce(
      (parent, word) => parent.commands.find((each) => each.name() === word) ?? parent,
      program,
    );
    // The walk must stop at a command that has no subcommands, or at a placeholder such as FILE.
    if (command.commands.length > 0) expect(words[words.indexOf(command.name()) + 1], line).toMatch(/^[A-Z]+$/);
    expect(
      command.options.map(({ long }) => long),
      line,
    ).toEqual(expect.arrayContaining(words.filter((word) => word.startsWith("--"))));
  }
});
