import { mkdirSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import { writeAtomically } from "../memory-sync/files.ts";
import type { Home } from "../memory-sync/home.ts";
import { instructionsOf } from "../shared/tools/skills/brief.ts";
import { SKILLS, type Skill } from "../shared/tools/skills/skills.ts";
import { editJsonFile } from "./json-file.ts";

/** The permission rules that stop Claude Code's own tools from reading the home or accepting a proposal. */
export function denyRules({ root }: Home): string[] {
  // In these rules an absolute path starts with two slashes, and a Windows drive is written like a folder.
  const everything = `/${root.replaceAll("\\", "/").replace(/^([A-Z]):/i, (_, drive) => `/${drive.toLowerCase()}`)}/**`;
  const words = [".history.git", ".proposals", "proposal_key", "memory accept", "purge-history", "coach.js"];
  return [
    `Read(${everything})`,
    `Edit(${everything})`,
    "Bash(coach *)",
    // `script` would give a command the terminal that accepting a proposal asks for.
    "Bash(script *)",
    ...words.map((word) => `Bash(*${word}*)`),
  ];
}

/** Writes the skills and adds the deny rules to the user's Claude Code settings. Gives the folder. */
export function installClaudeCodeExtras(home: Home): string {
  const folder = process.env.CLAUDE_CONFIG_DIR ?? join(homedir(), ".claude");
  editJsonFile(join(folder, "settings.json"), ["permissions", "deny"], (rules) => [
    ...new Set([...(Array.isArray(rules) ? rules : []), ...denyRules(home)]),
  ]);
  for (const skill of SKILLS) {
    const file = join(folder, "skills", `coach-${skill.id}`, "SKILL.md");
    mkdirSync(dirname(file), { recursive: true });
    writeAtomically(file, skillPage(skill));
  }
  return folder;
}

function skillPage(skill: Skill): string {
  return `---
name: coach-${skill.id}
description: ${JSON.stringify(`Household finances. ${skill.summary}.`)}
---

Use only the tools of the household-coach MCP server. Never run \`coach\` or read its files: they hold real names.

${instructionsOf(skill)}
`;
}
