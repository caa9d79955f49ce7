import type { Gesture, Pieces } from "./server_types";

export * from "./server_types";

export type ActionGesture = Gesture & { action: string; caution: string };

// The set-up page and its editors.

/** A map or an army, with its name. */
export type Component = Record<string, any>;

export type Row = Record<string, unknown>;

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

export type Placed = { seat: number; type: string; at: number[] } & Record<string, any>;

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
  open(value: Component, unused: unknown, pieces: Pieces): void;
  /** Takes what the server corrected while reading the value. */
  takeCorrections(value: Component): void;
  finishDrawing(): void;
  /** Marks the places that a refusal names. */
  pointAt(refusal: string): void;
}
