/** What `*.test.js` files import. They run in a real world with no sockets, a seed and a clock that skips. */
declare module "realmsmith/test" {
  import type { Access, Creature, Entity, Place, Player, Point, Ref, Unit } from "realmsmith/host";
  import type { CastFailure, ClientMessages, ReceivedMessages } from "realmsmith/protocol";

  /** Declares a test. Each gets a new realm, and fails if any script throws while it runs. */
  export function test(name: string, run: (game: Game) => unknown): void;
  /** `needs` skips the test unless the content is an import, an import with terrain, or the starter world. */
  export function test(name: string, options: { needs?: "import" | "terrain" | "starter" }, run: (game: Game) => unknown): void;

  export interface Game {
    /** Creates a character, by default a human warrior at its start, and enters the world. */
    join(options?: { name?: string; race?: number; class?: number; access?: Access; at?: Place }): Promise<Client>;
    /** Lets time pass, tick by tick. With nobody online, all but the last minute passes a second at a time. */
    advance(milliseconds: number): Promise<void>;
    /** Lets time pass until the condition holds, and fails if it does not within a limit, by default a minute. */
    until<T>(condition: () => T, milliseconds?: number): Promise<NonNullable<T>>;
    /** For a sweep over much content: all of a list or, with `pack test --sample N`, a seeded N of it, in order. */
    sample<T>(list: readonly T[]): T[];
  }

  /** A simulated player. It acknowledges teleports and speed changes as the game's client does. */
  export interface Client extends Connection, Actions {}

  export interface Connection {
    /** The character. It is a new handle after a change of map or a new login. */
    readonly player: Player;
    /** Sends a message and runs one tick. */
    send<N extends keyof ClientMessages>(name: N, fields?: ClientMessages[N]): Promise<void>;
    /** Types a line, or a command, into the chat. */
    say(text: string): Promise<void>;
    /** Reports a new position, as a client does at the end of a walk. */
    moveTo(place: Place): Promise<void>;
    /** The messages of one name since joining or the last `clear`, oldest first. */
    received<N extends keyof ReceivedMessages>(name: N): ReceivedMessages[N][];
    /** The text of every chat line since joining or the last `clear`. */
    chat(): string[];
    clear(): void;
    /** Drops the connection. */
    leave(): Promise<void>;
    /** Leaves, if still there, and enters again from what was saved. */
    rejoin(): Promise<void>;
  }

  /** Playing, by the messages that the game's client would send. */
  export interface Actions {
    /** The latest message of a name. */
    last<N extends keyof ReceivedMessages>(name: N): ReceivedMessages[N] | undefined;
    /** The nearest living creature of a kind in the player's world, or null. */
    find(creature: Ref): Creature | null;
    /** Teleports to stand facing the nearest living creature of a kind, at its spawn if there is none yet, and returns it. */
    visit(creature: Ref, distance?: number): Promise<Creature>;
    /** Teleports to stand facing an entity or a point, by default 2 yards south of it. */
    visit<P extends Point>(point: P, distance?: number): Promise<P>;
    /** Starts swinging at a unit. */
    attack(target: Unit): Promise<void>;
    /** Casts a spell that the player knows, and waits to hear how that went. */
    cast(spell: Ref, target?: Unit): Promise<"Success" | keyof typeof CastFailure>;
    /** Takes a quest from a giver that is at hand, which starts its escort. It fails the test if that is refused. */
    acceptQuest(quest: Ref, giver: Entity): Promise<void>;
    /** Takes the rewards from an ender that is at hand, with one of the `choices`, counted from 0. It fails the test if that is refused. */
    handInQuest(quest: Ref, ender: Entity, choice?: number): Promise<void>;
  }

  export interface Matchers {
    toBe(expected: unknown): void;
    toEqual(expected: unknown): void;
    /** Every field of `expected` is equal; others are ignored. */
    toMatchObject(expected: object): void;
    /** A string has this part, or an array an equal element. */
    toContain(expected: unknown): void;
    toHaveLength(expected: number): void;
    toBeNull(): void;
    toBeUndefined(): void;
    toBeTruthy(): void;
    toBeGreaterThan(limit: number): void;
    toBeLessThan(limit: number): void;
    /** Both ends included. */
    toBeBetween(low: number, high: number): void;
    toBeCloseTo(expected: number, tolerance?: number): void;
    /** The function throws, with this in its message. */
    toThrow(part?: string): void;
  }

  /** `label` names the value in a failure. */
  export function expect(actual: unknown, label?: string): Matchers & { readonly not: Matchers };
}
