// What a call can ask of the person whom its run is for.

export const REQUEST_KINDS = ["APPROVAL"] as const;
export const REQUEST_STATUSES = ["PENDING", "APPROVED", "REFUSED", "EXPIRED", "WITHDRAWN"] as const;

export type RequestKind = (typeof REQUEST_KINDS)[number];
export type RequestStatus = (typeof REQUEST_STATUSES)[number];

/** In place of an outcome: the call is made again once the person has answered. */
export interface Ask {
  asks: RequestKind;
  summary?: string;
}

export interface Answer {
  kind: RequestKind;
  status: RequestStatus;
  answer?: string | null;
  call: { summary?: string };
}
