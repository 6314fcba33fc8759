// Facedown's JSON for skull. Generated from its codecs: do not edit.

export interface SkullRules {
  lastChance?: boolean;
  ownDiscs?: OwnDiscs;
  blindLoss?: BlindLoss;
  starterAfterOwnSkull?: StarterAfterOwnSkull;
  winsNeeded?: number;
  maxPlayers?: number;
  starter?: number;
}

export type OwnDiscs = "all" | "upToBid";

export type BlindLoss = "ownerPicks" | "drawn";

export type StarterAfterOwnSkull = "nextSeat" | "named";

export type SkullCommand =
  | { type: "place"; disc: Disc }
  | { type: "bid"; count: number }
  | { type: "pass" }
  | { type: "flip"; seat: number }
  | { type: "pickBlind"; position: number }
  | { type: "discard"; disc: Disc }
  | { type: "nameStarter"; seat: number }
  | { type: "resign" };

export type Disc = "flower" | "skull" | "lastChance";

export interface Update {
  version: number;
  events: SkullEvent[];
  view: SkullView;
  actor?: number;
  timedOut: boolean;
  drew: boolean;
  revealed: boolean;
  erased?: boolean;
  awaitedSince: Wait[];
}

export type SkullEvent =
  | { type: "roundStarted"; round: number; starter: number }
  | { type: "turnBegan"; seat: number; phase: SkullPhase }
  | { type: "discPlaced"; seat: number; disc?: Disc }
  | { type: "bidMade"; seat: number; count: number }
  | { type: "passed"; seat: number }
  | { type: "challengeBegan"; challenger: number; bid: number }
  | { type: "discFlipped"; challenger: number; owner: number; disc: Disc }
  | { type: "challengeSucceeded"; challenger: number; wins: number }
  | { type: "challengeFailed"; challenger: number; skullOwner: number }
  | { type: "blindPicked"; picker: number; challenger: number; position: number }
  | { type: "discLost"; seat: number; disc?: Disc; discsLeft: number }
  | { type: "lastChanceGiven"; seat: number }
  | { type: "lastChanceReturned"; seat: number }
  | { type: "playerEliminated"; seat: number }
  | { type: "playerResigned"; seat: number }
  | { type: "starterNamed"; seat: number; starter: number }
  | { type: "roundCalledOff" }
  | { type: "gameEnded"; outcome: Outcome };

export type SkullPhase = "opening" | "adding" | "bidding" | "flipping" | "picking" | "discarding" | "naming" | "over";

export interface Outcome {
  reason: string;
  winners: number[];
  placings: number[];
}

export interface SkullView {
  viewer?: number;
  rules: SkullRules;
  round: number;
  phase: SkullPhase;
  starter: number;
  awaiting: number[];
  seats: SkullPlayer[];
  bids: Bid[];
  skullOwner?: number;
  lost: Disc[];
  outcome?: Outcome;
  discsOnMats: number;
  highBid: number;
  highBidder?: number;
  hand: Disc[];
  legal: SkullCommand[];
  winners: number[];
}

export interface SkullPlayer {
  placed: number;
  status: SkullStatus;
  discs: number;
  flipped: number;
  stack: Face[];
  wins: number;
  bid: number;
  passed: boolean;
  lastChance: boolean;
  exit?: number;
}

export type SkullStatus = "in" | "eliminated" | "resigned";

export type Face = "flower" | "skull" | "lastChance" | "hidden";

export interface Bid {
  seat: number;
  count: number;
}

export interface Wait {
  seat: number;
  version: number;
}

export type Result =
  | { type: "accepted"; version: number; events: SkullEvent[]; repeat: boolean }
  | { type: "rejected"; reason: Rejection };

export interface Rejection {
  code: string;
  arguments: Record<string, number | string>;
}
