import { z } from "zod";
import { type UserError, userError } from "../../base/errors/user-error.ts";
import { faultOf, rule } from "../../base/messages/issues.ts";
import { SKILLS, type Skill } from "./skills.ts";

/** The details that a skill can be given. Their shapes are too strict to hold a name or an instruction. */
export const skillDetails = z.object({
  month: z
    .string()
    .regex(/^\d{4}-(0[1-9]|1[0-2])$/, rule("check.iso_month"))
    .optional(),
  year: z.coerce.number().int().min(1990).max(2200).optional(),
  country: z
    .string()
    .regex(/^[A-Z]{2}$/, rule("check.skill_country"))
    .optional(),
});

export function skillNamed(id: string): Skill {
  const skill = SKILLS.find((candidate) => candidate.id === id);
  if (skill) return skill;
  throw userError("unknown_skill.named", { skills: SKILLS.map((known) => known.id).join(", ") });
}

/** A skill's steps, with the details that it was given. */
export function instructionsOf(skill: Skill, given: unknown = {}): string {
  const { data, error } = skillDetails.safeParse(given);
  if (!data) throw refusalOf(error);
  const details = Object.entries(data).filter(([, value]) => value !== undefined);
  const [stray] = details.filter(([name]) => !skill.takes?.some((taken) => taken === name));
  if (stray) throw userError("bad_arguments.skill_detail", { skill: skill.id, detail: stray[0] });
  const stated = details.map(([name, value]) => `The ${name} is ${value}.`);
  return [`Task: ${skill.title}.`, skill.steps, ...stated].join(" ");
}

/** The error for a request or a skill's details that fail their schema. */
export function refusalOf({ issues }: z.ZodError): UserError {
  const [issue] = issues as [z.core.$ZodIssue];
  const [name, fault] = [issue.path.join("."), faultOf(issue)];
  return userError(name ? "bad_arguments.field" : "bad_arguments.coach_request", { name, label: name, fault });
}
