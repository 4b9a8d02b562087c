// What the protocol's types need of their host. In a page, a guid is a bigint.
declare module "realmsmith/host" {
  export type Guid = bigint;
  export type GuidLike = bigint | null | undefined;
}
