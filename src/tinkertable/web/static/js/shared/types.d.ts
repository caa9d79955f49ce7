// What web/frames.py, web/company.py and web/forms.py send.

export type Tone = "plain" | "good" | "hurt" | "fatal" | "unmarked";

export interface Spot {
  id: string;
  x: number;
  y: number;
  width: number;
  height: number;
  label: string;
  details: string[];
  owner: number | null;
  card: string | null;
  reach: string[];
  round: boolean;
  framed: boolean;
}

export interface Gesture {
  action: string;
  clicks: string[];
  button: string;
  icon: string | null;
  hint: string;
  mark: string;
  note: string;
  repeats: boolean;
  preview: string | null;
  tone: Tone;
}

export interface Cue {
  kind: "slide" | "strike" | "vanish" | "appear" | "float" | "travel" | "shoot";
  path: number[][];
  piece: string;
  via: string[];
  spot: string;
  origin: string;
  icon: string | null;
  text: string;
  tone: Tone;
}

export interface Offer {
  button: string;
  actions: string[];
  tool: string;
  choose: string[];
  icon: string | null;
  note: string;
  hint: string;
  refusal: string;
  warning: string;
  variants: Offer[];
}

export interface Menu {
  chosen: string[];
  title: string;
  icon: string | null;
  details: string[];
  overlay: string | null;
  groups: [string, Offer[]][];
  standing: Offer[];
  aims: boolean;
  spent: boolean;
}

export interface Aim {
  hint: string;
  actions: string[];
  overlay: string | null;
  warning: string;
}

export interface Badge {
  label: string;
  icon: string | null;
  text: string;
  tone: Tone;
}

export interface Scene {
  svg: string[];
  width: number;
  height: number;
  label: string;
  spots: Spot[];
  legend: Badge[];
  shelves: [string, Badge[]][];
  focus: number[] | null;
  surround: string;
  advice: string;
  attempt: string;
}

export interface Seat {
  name: string;
  player: string;
  emblem: string | null;
  badges: Badge[];
}

export interface Panel {
  title: string;
  rows: string[][];
  icon: string | null;
  marked: number | null;
  fresh: boolean;
}

export interface Column {
  key: string;
  title: string;
  help: string;
  kind: string;
  default: unknown;
  low: number | null;
  high: number | null;
  choices: string[];
}

export interface Line {
  seat: number;
  text: string;
}

export interface LogNote {
  after: number;
  text: string;
}

export interface Frame {
  version: number;
  rewinds: number;
  step: number;
  steps: number;
  log_from: number;
  facing: number;
  viewer: number | null;
  actor: number | null;
  own: number[];
  over: boolean;
  /** This screen's seats that are still in the game. */
  playing: number[];
  deciding: boolean;
  /** At a shared screen: the seat that must take it over. */
  awaited: number | null;
  forced: boolean;
  status: string;
  prompt: string;
  seats: Seat[];
  scene: Scene | null;
  facts: string[];
  gestures: Gesture[];
  actions: string[];
  trail: string | null;
  cues: Cue[];
  panel: Panel | null;
  log: Line[];
  log_notes: LogNote[];
  hints: boolean;
  can_skip: boolean;
  can_take_back: boolean;
  take_back_rerolls: boolean;
}

export interface Link {
  url: string;
  qr?: string;
}

export interface Remark {
  number: number;
  voice: "player" | "spectator" | "table" | "alert";
  name: string;
  text: string;
}

export interface Place {
  given_name: string;
  vacant: boolean;
  ready: boolean;
  side: string | null;
  link: Link | null;
}

export interface Sides {
  noun: string;
  names: string[];
  game: string;
  /** The option under which one's own may be brought. */
  key: string | null;
}

export interface Company {
  version: number;
  revision: number;
  own: number[];
  hosting: boolean;
  online: boolean;
  over: boolean;
  url: string;
  network: "fixed" | "open" | "closed";
  seats: { name: string; player: string; present: boolean; playing: boolean; left: number | null; may_invite: boolean; link: Link | null }[];
  running: number | null;
  watching: number;
  offer: { kind: "draw" | "take-back" | "invitation"; by: number; waits_for: number[]; steps: number; seat: number | null } | null;
  may_offer_draw: boolean;
  may_abort: boolean;
  clock_waits: boolean;
  sequel: string | null;
  sequel_has_begun: boolean;
  read: number | null;
  chat: Remark[];
  lobby: { first: number | null; problem: string; rematch_of: string | null; places: Place[] } | null;
}

export type Component = { name: string } & Record<string, unknown>;

export interface ComponentSpec {
  key: string;
  noun: string;
  each_seat: boolean;
  built_in: Component[];
  /** For a map: each kind of terrain's colour. */
  colours: Record<string, string> | null;
  drawn_as_lines: string[];
  /** For a name and a table: where it keeps the table. */
  field: string;
}

export type Row = Record<string, unknown>;

export interface Fault {
  number: number;
  column: string;
  cause: string;
}

export interface Item {
  id: string;
  kind: string;
  name: string;
  value: Record<string, any>;
  unused?: any;
}

/** A map or an army that is being edited. */
export interface Draft {
  value: Component | null;
  unused?: unknown;
  /** The seat that it is for. */
  seat?: number;
  /** The name of the one that it was begun from, unless that is built in. */
  original?: string;
  /** The name of the library's item that it will be a new version of. */
  replaces?: string;
  isChanged?: boolean;
}

export type Shape = { kind: string; polygon?: number[][]; line?: number[][]; width?: number };

export type Layout = {
  name: string;
  width: number;
  height: number;
  terrain: Shape[];
  starts: number[][];
  units: { seat: number; type: string; at: number[]; damage: number }[];
  points: number[];
};

/** By seat and name: a small picture. */
export type Pieces = Record<string, string>[];

// What the set-up page's parts ask of each other.

export interface SetUp {
  path: string;
  library: import("./library.js").Library;
  options(): Record<string, unknown>;
  seats(): string[];
}

export interface Editor {
  readonly value: Component;
  /** Work that is not part of the value, such as rows that are not ticked. */
  readonly unused: unknown;
  blank(): Component;
  open(value: Component, unused: unknown, game: { seats: string[]; pieces: Pieces }): void;
  mend(value: Component): void;
  settle(): void;
  pointAt(refusal: string): void;
}
