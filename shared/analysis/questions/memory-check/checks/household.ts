import { type Check, type Finding, findingsIn, type Subject } from "../finding.ts";

/** Gaps in who the household is, and in the words to keep from a model. */
export const checkHousehold: Check = (subject) =>
  subject.memory.household ? [...members(subject), ...holders(subject), ...undeclared(subject)] : [];

function members({ memory }: Subject): Finding[] {
  const { warning, note } = findingsIn(memory, "household.yaml");
  const all = memory.household?.members ?? [];
  const lacksAdult = all.length > 0 && all.every(({ role }) => role !== "adult");
  return [
    ...(lacksAdult ? [warning("members", "no_adult.finding")] : []),
    ...all
      .filter(({ role, pocket_money }) => role === "adult" && pocket_money)
      .map(({ id }) => warning(`members[${id}].pocket_money`, "adult_pocket_money.finding")),
    ...all
      .filter(({ birth_year }) => birth_year == null)
      .map(({ id }) => note(`members[${id}].birth_year`, "no_birth_year.finding")),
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
      .map(([file, path, id]) => findingsIn(memory, file).warning(path, "unknown_member.finding", { id: String(id) })),
    ...(view?.accounts ?? [])
      .filter(({ owner }) => owner !== null && !known.has(owner))
      .map(({ name, owner }) => warning("members", "owner_not_member.finding", { name, owner: String(owner) })),
  ];
}

function undeclared({ memory, view }: Subject): Finding[] {
  const { warning } = findingsIn(memory, "household.yaml");
  const { employers, places } = memory.household ?? {};
  const findings: Finding[] = [];
  if (!employers?.length && view?.transactions.some(({ category }) => category === "income.salary")) {
    findings.push(warning("employers", "no_employer.finding"));
  }
  const hasSomethingToHide = "household.yaml" in memory.files || Boolean(view?.transactions.length);
  if (!places?.length && hasSomethingToHide) findings.push(warning("places", "no_places.finding"));
  return findings;
}
