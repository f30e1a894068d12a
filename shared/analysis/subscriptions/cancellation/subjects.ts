import { userError } from "../../../base/errors/user-error.ts";
import type { HouseholdView } from "../../../view/household/view.ts";
import { recurringOf } from "../../recurring/recurring.ts";
import type { Series } from "../../recurring/series.ts";
import type { Subject } from "./facts.ts";
import { kindOfSeries } from "./kinds.ts";

/** The series that go on and look like a contract's, but have no file. */
export function seriesWithoutContract(view: HouseholdView): Series[] {
  return recurringOf(view).filter(
    (series) => series.status !== "ended" && !series.contract && !series.liability && kindOfSeries(series) !== null,
  );
}

/** All that the household could cancel: its contracts, then the series that have none. */
export function subjectsOf(view: HouseholdView): Subject[] {
  return [
    ...view.memory.contracts.map((contract) => ({ contract })),
    ...seriesWithoutContract(view).map((series) => ({ series })),
  ];
}

/** The contract with an id, or else the series. */
export function subjectCalled(view: HouseholdView, id: string): Subject {
  const contract = view.memory.contracts.find((each) => each.id === id);
  const series = contract ? null : recurringOf(view).find((each) => each.id === id);
  if (contract || series) return { contract, series };
  throw userError("unknown_contract.id");
}
