// Written by scripts/client_types.py, from web/schemas. Do not edit it.

export interface Hint {
  action: string;
  words: string;
  overlay: string;
}

export interface Review {
  graph: string | null;
  points: Array<[number, string]>;
  seats: Array<[string, string]>;
}

export interface CostlyDecision {
  step: number;
  verdict: string;
  played: string;
  better: Hint;
}

export interface Column {
  key: string;
  title: string;
  help: string;
  kind: string;
  default: any;
  choices: Array<any>;
}

export interface MapSpec {
  colours: Record<string, string>;
  drawn_as_lines: Array<string>;
  placing: Placing;
}

export interface ComponentSpec {
  key: string;
  noun: string;
  each_seat: boolean;
  built_in: Array<Record<string, any>>;
  map: MapSpec | null;
  field: string;
}

export interface CheckedRules {
  rules: string;
  changed: Array<string>;
  file: string;
  seats: Array<string>;
}

export interface Pieces {
  seats: Array<string>;
  pictures: Array<Record<string, string>>;
}

export interface UploadedRules {
  name: string;
  options: Record<string, any>;
  start: string | null;
  notices: Array<string>;
}

export interface UploadedTable {
  rows: Array<[Record<string, any>, string]>;
  faults: Array<Fault>;
  notices: Array<string>;
}

export interface UploadedComponent {
  value: Record<string, any>;
  notices: Array<string>;
}

export interface RecentPanel {
  title: string;
  rows: Array<Array<string>>;
  icon: string | null;
  marked: number | null;
  fresh: boolean;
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
  goal: string;
  advice: string;
  attempt: string;
}

export interface SeatBar {
  name: string;
  player: string;
  colour: string;
  emblem: string | null;
  badges: Array<Badge>;
}

export interface Line {
  seat: number;
  text: string;
}

export interface LogNote {
  after: number;
  text: string;
}

export interface Rank {
  seat: number;
  place: number;
  words: string;
}

export interface Ending {
  mood: "won" | "lost" | "neither";
  why: string;
  standings: Array<Rank>;
}

export interface Recap {
  since: number;
  lines: Array<string>;
}

export interface Pointed {
  words: string;
  overlay: string;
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
  own: Array<number>;
  over: boolean;
  playing: Array<number>;
  deciding: boolean;
  awaited: number | null;
  forced: string | null;
  status: string;
  prompt: string;
  ending: Ending | null;
  recap: Recap | null;
  threat: Pointed | null;
  seats: Array<SeatBar>;
  scene: DrawnScene | null;
  facts: Array<string>;
  actions: Array<string>;
  gestures: Array<Array<Gesture>>;
  cautions: Record<string, string>;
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

export interface LessonFrame {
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
  forced: string | null;
  status: string;
  prompt: string;
  ending: Ending | null;
  recap: Recap | null;
  threat: Pointed | null;
  seats: Array<SeatBar>;
  scene: DrawnScene | null;
  facts: Array<string>;
  actions: Array<string>;
  gestures: Array<Array<Gesture>>;
  cautions: Record<string, string>;
  trail: string | null;
  cues: Array<Cue>;
  panel: RecentPanel | null;
  log: Array<Line>;
  log_notes: Array<LogNote>;
  hints: boolean;
  can_skip: boolean;
  can_take_back: boolean;
  take_back_rerolls: boolean;
  done: number;
  after: string;
  task: Pointed | null;
  button: string;
}

export interface Parameter {
  key: string;
  title: string;
  values: string;
}

export interface Opening {
  text: string;
  words: string;
  options: Record<string, any> | null;
}

export interface RunNews {
  stage?: string;
  played?: number;
  total?: number;
  answer?: string;
  wins?: Array<[string, Array<[string, number | null, number, number]>]>;
}

export interface RunProgress {
  under_way: boolean;
  state: string;
  ahead: number;
  news: RunNews;
}

export interface Variant {
  options: Record<string, any>;
  file: string;
}

export interface ItemLabel {
  id: string;
  kind: string;
  name: string;
}

export interface LibraryItem {
  id: string;
  kind: string;
  name: string;
  value: Record<string, any>;
  unused: any;
}

export interface ItemVersion {
  number: number;
  when: string;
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

export interface Place {
  given_name: string;
  vacant: boolean;
  ready: boolean;
  side: string | null;
  link: Link | null;
}

export interface Lobby {
  first: number | null;
  problem: string;
  rematch_of: string | null;
  places: Array<Place>;
  clock: string;
  may_add_a_seat: boolean;
  may_remove_a_seat: boolean;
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

export interface SideChoice {
  noun: string;
  names: Array<string>;
  game: string;
  key: string | null;
}

export interface Turns {
  awaiting: Array<string>;
  unfinished: Array<string>;
}

export interface TrialFrame {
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
  forced: string | null;
  status: string;
  prompt: string;
  ending: Ending | null;
  recap: Recap | null;
  threat: Pointed | null;
  seats: Array<SeatBar>;
  scene: DrawnScene | null;
  facts: Array<string>;
  actions: Array<string>;
  gestures: Array<Array<Gesture>>;
  cautions: Record<string, string>;
  trail: string | null;
  cues: Array<Cue>;
  panel: RecentPanel | null;
  log: Array<Line>;
  log_notes: Array<LogNote>;
  hints: boolean;
  can_skip: boolean;
  can_take_back: boolean;
  take_back_rerolls: boolean;
  played: Array<string>;
  rolls: Array<string>;
  held_back: Array<string>;
  title: string;
  rules: string;
}

export interface Saved {
  version: number;
  rival: string | null;
}

export interface Differences {
  old: string;
  new: string;
  lines: Array<string>;
}

export interface WorkshopAnswers {
  reading: Reading;
  menu: RuleMenu;
  grid: MoveGrid;
  question: OpenQuestion;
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
  targets: Array<string>;
  instruction: string;
  spent: boolean;
}

export interface Aim {
  hint: string;
  actions: Array<string>;
  overlay: string | null;
  warning: string;
  confirm: string;
  lets_go: boolean;
}

export interface Placing {
  pieces: string;
  noun: string;
  help: string;
  number: string;
  seat_numbers: string;
  seat_label: string;
}

export interface Fault {
  number: number;
  cause: string;
  column: string;
  name: string;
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
  title: string;
}

export interface Badge {
  label: string;
  icon: string | null;
  text: string;
  tone: "plain" | "good" | "hurt" | "fatal" | "unmarked";
}

export interface Gesture {
  clicks: Array<string>;
  button: string;
  icon: string | null;
  hint: string;
  mark: string;
  tone: "plain" | "good" | "hurt" | "fatal" | "unmarked";
  note: string;
  repeats: boolean;
  preview: string | null;
  warning: string;
  then: Array<string>;
  automatic: boolean;
}

export interface Cue {
  kind: "slide" | "strike" | "vanish" | "appear" | "float" | "travel" | "shoot" | "banner";
  spot: string;
  origin: string;
  text: string;
  tone: "plain" | "good" | "hurt" | "fatal" | "unmarked";
  icon: string | null;
  path: Array<[number, number]>;
  piece: string;
  via: Array<string>;
}

export interface Reading {
  text: string;
  title: string;
  players: number;
  problems: Array<Mistaken>;
  sentences: Array<Sentence>;
  sheets: Array<KindSheet>;
  board: PaintedBoard | null;
}

export interface RuleMenu {
  title: string;
  sections: Array<RuleOffers>;
  typed: Record<string, any> | null;
  words: string;
  further: Array<RuleOffer>;
}

export interface MoveGrid {
  words: string;
  cells: Array<GridCell>;
}

export interface OpenQuestion {
  words: string;
  number: number;
  advice: string;
  answers: Array<Answer>;
  actions: Array<string>;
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

export interface Mistaken {
  number: number;
  words: string;
}

export interface Sentence {
  number: number;
  depth: number;
  words: Array<SpokenWord>;
  is_a_block: boolean;
  comment: string;
}

export interface KindSheet {
  title: string;
  has_cards: boolean;
  rows: Array<Array<string>>;
  moves: Array<number>;
  pictures: Array<string>;
}

export interface PaintedBoard {
  shape: string;
  size: [number, number];
  svg: string;
  ratio: number;
  side: number;
  cells: Array<PaintedCell>;
  marks: Array<[string, string]>;
  sides: Array<string>;
  starter: number;
}

export interface RuleOffers {
  heading: string;
  offers: Array<RuleOffer>;
}

export interface RuleOffer {
  label: string;
  edit: Record<string, any>;
  help: string;
}

export interface GridCell {
  x: number;
  y: number;
  left: number;
  top: number;
  is_reached: boolean;
  use: "" | "move" | "attack";
  goes_on: boolean;
}

export interface Answer {
  label: string;
  edits: Array<Record<string, any>>;
}

export interface SpokenWord {
  text: string;
  path: Array<number>;
  is_a_leaf: boolean;
}

export interface PaintedCell {
  name: string;
  label: string;
  x: number;
  y: number;
  has_a_piece: boolean;
}
