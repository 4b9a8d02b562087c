/** What testing.go gives to testing.js. Packs use "realmsmith/test". */
declare module "realmsmith/simulator" {
  import type { Player } from "realmsmith/host";
  import type { ClientMessages, ReceivedMessages } from "realmsmith/protocol";

  export function declare(name: string, options: { needs?: string } | null, body: () => unknown): void;
  export function join(options: object): Promise<number>;
  export function leave(client: number): Promise<void>;
  export function rejoin(client: number): Promise<void>;
  export function send<N extends keyof ClientMessages>(client: number, name: N, fields?: ClientMessages[N]): Promise<void>;
  export function advance(milliseconds: number): Promise<void>;
  export function player(client: number): Player;
  export function received<N extends keyof ReceivedMessages>(client: number, name: N): ReceivedMessages[N][];
  export function sampleSize(): number;
  export function clear(client: number): void;
}
