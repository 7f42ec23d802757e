import { useParams } from "wouter";

/** The `:id` of the page's route. */
export const useIdInAddress = () => decodeURIComponent(useParams().id ?? "");
