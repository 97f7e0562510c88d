import { ArrowLeft } from "lucide-react";
import type { CombinedError } from "urql";
import { errorDetails } from "../../lib/errors.ts";

export const backLook = {
  activeOptions: { exact: true },
  variant: "subtle",
  color: "gray",
  size: "xs",
  ml: -8,
  mb: 4,
  leftSection: <ArrowLeft size={14} />,
};

/** Then what the cache still holds must not be shown either. */
export function isRefused(error: CombinedError | undefined): boolean {
  return ["NOT_FOUND", "FORBIDDEN"].includes(errorDetails(error).code ?? "");
}
