export interface Quantity {
  value: number;
  /** The measure word that goes with the number. */
  unit?: string;
}

export const quantity = (value: number, unit?: string): Quantity => (unit ? { value, unit } : { value });
