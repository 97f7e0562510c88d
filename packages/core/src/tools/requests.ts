// What a call can ask of the person whom its run is for.

export const REQUEST_KINDS = ["APPROVAL", "QUESTION", "CONNECTION"] as const;
export const REQUEST_STATUSES = ["PENDING", "APPROVED", "REFUSED", "EXPIRED", "WITHDRAWN"] as const;

export type RequestKind = (typeof REQUEST_KINDS)[number];
export type RequestStatus = (typeof REQUEST_STATUSES)[number];

export interface AskDetails {
  /** What the call would do, the question, or what to connect to. */
  summary?: string;
  /** Answers that a question suggests. */
  options?: readonly string[];
  /** The server to connect to. */
  serverId?: string;
}

/** In place of an outcome: the call is made again once the person has answered. */
export type Waiting = (AskDetails & { asks: RequestKind }) | { waitsFor: readonly string[] };

export interface Answer {
  kind: RequestKind;
  status: RequestStatus;
  answer?: string | null;
  call: AskDetails & { toolId: string };
}
