export interface Policy {
  version: number;
  currency: string;
}
