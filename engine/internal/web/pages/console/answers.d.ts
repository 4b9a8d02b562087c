// What the API answers. docs/console.md describes each field.
export type Pair = [number, number];
export interface Named { name: string; value: string }
export interface Source { role?: string; file: string; line: number }
export interface WorldId { map: number; instance: number }

export interface Status {
  realm: string; imported: boolean; tickMs: number; players: number; errors: number; loaded: number;
  packs: { name: string; version: string; needs: Record<string, string>; folder: string }[];
  lastReload: { time: number; ok: boolean; tookMs: number; pausedMs: number } | null;
}
export interface ScriptError extends Source {
  time: number; hook: string; message: string; column: number; stack: Source[]; excerpt: string[]; firstLine: number;
}
export interface Timing extends Source {
  pack: string; hook: string; calls: number; failures: number; totalNs: number; longestNs: number;
}
export interface LogLine { number: number; time: number; level: string; message: string; details: Named[] }
export interface Sample {
  time: number; meanTickMs: number; longestTickMs: number; players: number; bytesIn: number; bytesOut: number;
}

export interface Account { name: string; access: string; banned: boolean; bannedUntil?: number }
export interface Token { name: string; scope: string; created: number }
export interface Player extends WorldId {
  name: string; guid: string; account: string; level: number; race: string; class: string; zone: string; x: number; y: number;
}

export interface Match { kind: string; id: number; key: string; name: string }
export interface Matches { matches: Match[]; total: number; kinds: string[] }
export interface Row extends Match {
  fields: { key: string; value: string; setBy: { name: string; file?: string; line: number }[] }[];
  place?: { map: number; x: number; y: number };
}

export interface GameMap { id: number; name: string; type: string; spawns: number; centre: Pair }
export interface World extends WorldId { entities: number; players: number; centre?: Pair }
export interface Spawn { id: number; name: string; isCreature: boolean; x: number; y: number; wander: number; waypoints: Pair[] }
export interface Marker {
  guid: string; kind: string; name: string; entry?: number; spawn?: number; x: number; y: number; z: number;
  orientation: number; level?: number; health: number; maxHealth: number; target?: string; path?: Pair[];
}
export interface View { entities: Marker[]; omitted: number; cellSize: number; awake: Pair[] }
export interface Inspection extends Marker {
  fields: Named[]; states: Named[]; sources: Source[];
  timers: (Source & { pack: string; name: string; leftMs: number; repeats: boolean })[];
  tables: { title: string; columns: string[] | null; rows: (unknown[] | null)[] | null }[];
}
export interface Evaluation { printed?: string[]; value?: string; error?: string }

export interface ClusterNode {
  name: string;
  self: boolean;
  version: string;
  roles: string[];
  state: "starting" | "running" | "draining" | "stopping" | "silent" | "cut off";
  maps: number[];
  runsRealm: boolean;
  address: string;
  sessions: number;
  players: number;
  packsCurrent: boolean;
}
