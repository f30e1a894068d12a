import { type Check, type Finding, findingsIn, type Subject } from "../finding.ts";

/** Gaps in who the household is, and in the words to keep from a model. */
export const checkHousehold: Check = (subject) =>
  subject.memory.household ? [...members(subject), ...holders(subject), ...undeclared(subject)] : [];

function members({ memory }: Subject): Finding[] {
  const { warning, note } = findingsIn(memory, "household.yaml");
  const all = memory.household?.members ?? [];
  const lacksAdult = all.length > 0 && all.every(({ role }) => role !== "adult");
  return [
    ...(lacksAdult ? [warning("members", "no_adult", "The household has no adult")] : []),
    ...all
      .filter(({ role, pocket_money }) => role === "adult" && pocket_money)
      .map(({ id }) => warning(`members[${id}].pocket_money`, "adult_pocket_money", "Pocket money is for children")),
    ...all
      .filter(({ birth_year }) => birth_year == null)
      .map(({ id }) => note(`members[${id}].birth_year`, "no_birth_year", "This member has no birth year")),
  ];
}

type Mention = [file: string, path: string, member: string | null | undefined];

function holders({ memory, view }: Subject): Finding[] {
  const known = new Set(["joint", ...(memory.household?.members ?? []).map(({ id }) => id)]);
  const heldBy = (file: string, at: string, item: { holder?: string | null; holders?: string[] | null }): Mention[] => [
    [file, `${at}holder`, item.holder],
    ...(item.holders ?? []).map((id): Mention => [file, `${at}holders`, id]),
  ];
  const mentions = [
    ...memory.assets.flatMap((asset) => heldBy("assets.yaml", `assets[${asset.id}].`, asset)),
    ...memory.liabilities.flatMap((liability) => heldBy(liability.file, "", liability)),
    ...memory.contracts.map(({ file, holder }): Mention => [file, "holder", holder]),
    ...memory.budgets.map(({ id, owner }): Mention => ["budgets.yaml", `budgets[${id}].owner`, owner]),
  ];
  const { warning } = findingsIn(memory, "household.yaml");
  return [
    ...mentions
      .filter(([, , id]) => id != null && !known.has(id))
      .map(([file, path, id]) =>
        findingsIn(memory, file).warning(path, "unknown_member", `There is no member "${id}". Use an id, or joint`),
      ),
    ...(view?.accounts ?? [])
      .filter(({ owner }) => owner !== null && !known.has(owner))
      .map(({ name, owner }) =>
        warning("members", "owner_not_member", `The account "${name}" belongs to "${owner}", who is not a member`),
      ),
  ];
}

function undeclared({ memory, view }: Subject): Finding[] {
  const { warning } = findingsIn(memory, "household.yaml");
  const { employers, places } = memory.household ?? {};
  const findings: Finding[] = [];
  if (!employers?.length && view?.transactions.some(({ category }) => category === "income.salary")) {
    const message =
      "A salary comes in, but no employer is declared. List them, so that a model never reads their names";
    findings.push(warning("employers", "no_employer", message));
  }
  const hasSomethingToHide = "household.yaml" in memory.files || Boolean(view?.transactions.length);
  if (!places?.length && hasSomethingToHide) {
    const message = "No place is declared. List the towns where you live and work, so that a model never reads them";
    findings.push(warning("places", "no_places", message));
  }
  return findings;
}
