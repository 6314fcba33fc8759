// Facedown's JSON for barbarossa. Generated from its codecs: do not edit.

export interface BarbarossaRules {
  goal?: number;
  floor?: number;
  guessPoints?: number[];
  unsolvedPenalties?: number[];
  ring?: Tile[];
  gems?: number;
  maxGems?: number;
  curseStones?: number;
  curseQuestions?: boolean;
  judging?: Judging;
  maxQuestions?: number;
  pegTable?: number[];
  language?: string;
}

export type Tile = "question" | "gem" | "dragon" | "dwarf" | "ghost";

export type Judging = "maker" | "automatic";

export type BarbarossaCommand =
  | { type: "sculpt"; topic: string; reading?: string; synonyms?: string[]; shape?: string }
  | { type: "roll" }
  | { type: "spendGems"; count: number }
  | { type: "askLetter"; sculpture: number; position: number; from: From }
  | { type: "ask"; sculpture: number; text: string }
  | { type: "answer"; answer: Reply }
  | { type: "disallow" }
  | { type: "guess"; sculpture: number; text: string }
  | { type: "judge"; correct: boolean }
  | { type: "curse" }
  | { type: "done" }
  | { type: "resign" };

export type From = "start" | "end";

export type Reply = "yes" | "probablyYes" | "maybe" | "neither" | "dontKnow" | "probablyNo" | "no";

export interface Update {
  version: number;
  events: BarbarossaEvent[];
  view: BarbarossaView;
  actor?: number;
  timedOut: boolean;
  drew: boolean;
  revealed: boolean;
  erased?: boolean;
  awaitedSince: Wait[];
}

export type BarbarossaEvent =
  | { type: "sculptingBegan"; sculptures: number }
  | { type: "sculptureMade"; maker: number; sculpture: number; shape?: string; riddle?: Riddle }
  | { type: "turnBegan"; seat: number }
  | { type: "dieRolled"; seat: number; pips: number }
  | { type: "gemsSpent"; seat: number; count: number }
  | { type: "pawnMoved"; seat: number; steps: number; tile: number; effect: Tile }
  | { type: "gemGained"; seat: number; gems: number }
  | { type: "scoreChanged"; seat: number; points: number; score: number; cause: ScoreCause }
  | { type: "letterOffered"; seat: number }
  | { type: "letterGiven"; asker: number; maker: number; sculpture: number; position: number; from: From; letter?: string; kind?: LetterKind }
  | { type: "stepBegan"; seat: number; step: number }
  | { type: "questionAsked"; asker: number; maker: number; sculpture: number; text: string }
  | { type: "questionAnswered"; asker: number; maker: number; sculpture: number; answer: Reply }
  | { type: "questionDisallowed"; asker: number; maker: number; sculpture: number }
  | { type: "questionLapsed"; asker: number; sculpture: number }
  | { type: "guessMade"; guesser: number; maker: number; sculpture: number; text?: string }
  | { type: "guessJudged"; guesser: number; maker: number; sculpture: number; correct: boolean }
  | { type: "guessLapsed"; guesser: number; sculpture: number }
  | { type: "pegPlaced"; guesser: number; sculpture: number; peg: number }
  | { type: "sculptureLeft"; sculpture: number }
  | { type: "stoneSpent"; seat: number; stones: number }
  | { type: "stoneOffered"; seat: number }
  | { type: "curseEnded"; seat: number }
  | { type: "turnResumed"; seat: number }
  | { type: "playerStopped"; seat: number }
  | { type: "targetsRanOut"; seat: number }
  | { type: "playerResigned"; seat: number }
  | { type: "sculptureSettled"; maker: number; sculpture: number; pegs: number; penalty: number; score: number }
  | { type: "topicRevealed"; maker: number; sculpture: number; topic: string; reading: string }
  | { type: "gameEnded"; outcome: Outcome };

export interface Riddle {
  sculpture: number;
  topic: string;
  reading: string;
  letters: string[];
  synonyms: string[];
  language?: string;
}

export type ScoreCause = "dragon" | "ghost" | "guess" | "peg";

export type LetterKind = "ordinary" | "smallKana" | "longVowel" | "none";

export interface Outcome {
  reason: string;
  winners: number[];
  placings: number[];
}

export interface BarbarossaView {
  viewer?: number;
  rules: BarbarossaRules;
  phase: BarbarossaPhase;
  awaiting: number[];
  turn?: Progress;
  curse?: Progress;
  waitingQuestion?: Question;
  frozenQuestion?: Question;
  waitingGuess?: Attempt;
  outcome?: Outcome;
  seats: BarbarossaPlayer[];
  sculptures: Sculpture[];
  pegsUsed: number;
  riddles: Riddle[];
  letters: Clue[];
  guesses: Attempt[];
  guessesReceived: Attempt[];
  pegTable: number[];
  nextPeg?: number;
  sculpturesEach: number;
  sculpturesLeft: number;
  questionsLeft: number;
  targets: number[];
  choices: Choice[];
  winners: number[];
}

export type BarbarossaPhase = "sculpting" | "moving" | "letter" | "stepOne" | "stepTwo" | "answering" | "judging" | "cursing" | "curseAgain" | "over";

export interface Progress {
  seat: number;
  stage: BarbarossaPhase;
  asked: number;
}

export interface Question {
  asker: number;
  sculpture: number;
  text: string;
  status: QuestionStatus;
  answer?: Reply;
}

export type QuestionStatus = "waiting" | "answered" | "disallowed" | "lapsed";

export interface Attempt {
  guesser: number;
  sculpture: number;
  text?: string;
  status: AttemptStatus;
}

export type AttemptStatus = "waiting" | "right" | "wrong" | "lapsed";

export interface BarbarossaPlayer {
  status: BarbarossaStatus;
  seat: number;
  score: number;
  gems: number;
  stones: number;
  tile: number;
  exit?: number;
}

export type BarbarossaStatus = "in" | "resigned";

export interface Sculpture {
  number: number;
  maker: number;
  shape?: string;
  onStage: boolean;
  pegs: number[];
  questions: Question[];
  clues: Clue[];
  attempts: Attempt[];
  topic?: string;
  reading?: string;
}

export interface Clue {
  asker: number;
  sculpture: number;
  position: number;
  from: From;
  letter?: string;
  kind?: LetterKind;
}

export interface Choice {
  type: ChoiceType;
  targets?: number[];
  min?: number;
  max?: number;
  answers?: Reply[];
  verdicts?: boolean[];
  maxLength?: number;
  maxSynonyms?: number;
  maxShapeLength?: number;
}

export type ChoiceType = "sculpt" | "roll" | "spendGems" | "askLetter" | "ask" | "answer" | "disallow" | "guess" | "judge" | "curse" | "done";

export interface Wait {
  seat: number;
  version: number;
}

export type Result =
  | { type: "accepted"; version: number; events: BarbarossaEvent[]; repeat: boolean }
  | { type: "rejected"; reason: Rejection };

export interface Rejection {
  code: string;
  arguments: Record<string, number | string>;
}
