import { z } from "zod";
import { UserError } from "../../base/errors/user-error.ts";
import { SKILLS, type Skill } from "./skills.ts";

/** The details that a skill can be given. Their shapes are too strict to hold a name or an instruction. */
export const skillDetails = z.object({
  month: z
    .string()
    .regex(/^\d{4}-(0[1-9]|1[0-2])$/, "Use YYYY-MM")
    .optional(),
  year: z.coerce.number().int().min(1990).max(2200).optional(),
  country: z
    .string()
    .regex(/^[A-Z]{2}$/, "Use a code such as FR")
    .optional(),
});

export function skillNamed(id: string): Skill {
  const skill = SKILLS.find((candidate) => candidate.id === id);
  if (skill) return skill;
  throw new UserError(
    "unknown_skill",
    `There is no such skill. Use one of: ${SKILLS.map((known) => known.id).join(", ")}.`,
  );
}

/** A skill's steps, with the details that it was given. */
export function instructionsOf(skill: Skill, given: unknown = {}): string {
  const { data, error } = skillDetails.safeParse(given);
  if (!data) throw new UserError("bad_arguments", `${error.issues[0]?.path.join(".")}: ${error.issues[0]?.message}.`);
  const details = Object.entries(data).filter(([, value]) => value !== undefined);
  const [stray] = details.filter(([name]) => !skill.takes?.some((taken) => taken === name));
  if (stray) throw new UserError("bad_arguments", `${skill.id} takes no ${stray[0]}.`);
  return [`Task: ${skill.title}.`, skill.steps, ...details.map(([name, value]) => `The ${name} is ${value}.`)].join(
    " ",
  );
}
