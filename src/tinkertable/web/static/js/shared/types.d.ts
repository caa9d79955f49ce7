export * from "./server_types";

// The set-up page and its editors.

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

export interface Sides {
  noun: string;
  names: string[];
  game: string;
  /** The option under which one's own may be brought. */
  key: string | null;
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
  placing: Placing;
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
} & Record<string, any>;

/** As in options/layouts.py. */
export type Placing = Record<"pieces" | "noun" | "help" | "number" | "seat_numbers" | "seat_label", string>;

export type Placed = { seat: number; type: string; at: number[] } & Record<string, any>;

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
