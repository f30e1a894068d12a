import { useQuery } from "@tanstack/react-query";
import type { ProposalList } from "../../functions/api-types.ts";
import { request } from "./request.ts";

/** The changes to the memory that wait for a person. */
export function useProposals() {
  return useQuery({ queryKey: ["proposals"], queryFn: () => request<ProposalList>("GET", "memory/proposals") });
}
