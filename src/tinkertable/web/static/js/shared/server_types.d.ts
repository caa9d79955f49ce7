// Written by scripts/client_types.py, from web/schemas. Do not edit it.

export interface Frame {
  version: number;
  rewinds: number;
  step: number;
  steps: number;
  log_from: number;
  facing: number;
  viewer: number | null;
  actor: number | null;
  own: Array<number>;
  over: boolean;
  playing: Array<number>;
  deciding: boolean;
  awaited: number | null;
  forced: boolean;
  status: string;
  prompt: string;
  seats: Array<SeatBar>;
  scene: DrawnScene | null;
  facts: Array<string>;
  gestures: Array<ActionGesture>;
  actions: Array<string>;
  trail: string | null;
  cues: Array<Cue>;
  panel: RecentPanel | null;
  log: Array<Line>;
  log_notes: Array<LogNote>;
  hints: boolean;
  can_skip: boolean;
  can_take_back: boolean;
  take_back_rerolls: boolean;
}

export interface Room {
  version: number;
  revision: number;
  own: Array<number>;
  hosting: boolean;
  online: boolean;
  over: boolean;
  url: string;
  network: "fixed" | "open" | "closed";
  seats: Array<RoomSeat>;
  running: number | null;
  watching: number;
  offer: OpenOffer | null;
  may_offer_draw: boolean;
  may_abort: boolean;
  clock_waits: boolean;
  sequel: string | null;
  sequel_has_begun: boolean;
  read: number | null;
  chat: Array<Remark>;
  lobby: Lobby | null;
}

export interface Menu {
  chosen: Array<string>;
  title: string;
  icon: string | null;
  details: Array<string>;
  overlay: string | null;
  groups: Array<[string, Array<Offer>]>;
  standing: Array<Offer>;
  aims: boolean;
  spent: boolean;
}

export interface Aim {
  hint: string;
  actions: Array<string>;
  overlay: string | null;
  warning: string;
}

export interface SeatBar {
  name: string;
  player: string;
  emblem: string | null;
  badges: Array<Badge>;
}

export interface DrawnScene {
  svg: Array<string>;
  width: number;
  height: number;
  label: string;
  spots: Array<Spot>;
  legend: Array<Badge>;
  shelves: Array<[string, Array<Badge>]>;
  focus: [number, number] | null;
  surround: string;
  advice: string;
  attempt: string;
}

export interface ActionGesture {
  clicks: Array<string>;
  button: string;
  icon: string | null;
  hint: string;
  mark: string;
  tone: "plain" | "good" | "hurt" | "fatal" | "unmarked";
  note: string;
  repeats: boolean;
  preview: string | null;
  action: string;
}

export interface Cue {
  kind: "slide" | "strike" | "vanish" | "appear" | "float" | "travel" | "shoot";
  spot: string;
  origin: string;
  text: string;
  tone: "plain" | "good" | "hurt" | "fatal" | "unmarked";
  icon: string | null;
  path: Array<[number, number]>;
  piece: string;
  via: Array<string>;
}

export interface RecentPanel {
  title: string;
  rows: Array<Array<string>>;
  icon: string | null;
  marked: number | null;
  fresh: boolean;
}

export interface Line {
  seat: number;
  text: string;
}

export interface LogNote {
  after: number;
  text: string;
}

export interface RoomSeat {
  name: string;
  player: string;
  present: boolean;
  playing: boolean;
  left: number | null;
  may_invite: boolean;
  link: Link | null;
}

export interface OpenOffer {
  kind: "draw" | "take-back" | "invitation";
  by: number;
  waits_for: Array<number>;
  steps: number;
  seat: number | null;
}

export interface Remark {
  number: number;
  voice: "player" | "spectator" | "table" | "alert";
  name: string;
  text: string;
}

export interface Lobby {
  first: number | null;
  problem: string;
  rematch_of: string | null;
  places: Array<Place>;
}

export interface Offer {
  button: string;
  actions: Array<string>;
  tool: string;
  choose: Array<string>;
  icon: string | null;
  note: string;
  hint: string;
  refusal: string;
  warning: string;
  variants: Array<Offer>;
}

export interface Badge {
  label: string;
  icon: string | null;
  text: string;
  tone: "plain" | "good" | "hurt" | "fatal" | "unmarked";
}

export interface Spot {
  id: string;
  x: number;
  y: number;
  width: number;
  height: number;
  label: string;
  details: Array<string>;
  owner: number | null;
  card: string | null;
  reach: Array<string>;
  round: boolean;
  framed: boolean;
}

export interface Link {
  url: string;
  qr?: string;
}

export interface Place {
  given_name: string;
  vacant: boolean;
  ready: boolean;
  side: string | null;
  link: Link | null;
}
