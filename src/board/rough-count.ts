/** The count grows like (n ÷ e^α)^n: M. Simkin, "The number of n-queens configurations" (2021). */
const ALPHA = 1.942;

/** An estimate, within 2% of every known count from n = 17. It sizes up a job, and is never an answer. */
export function roughCount(n: number, unique = false): number {
  return (6.05 * Math.sqrt(n) * (n / Math.exp(ALPHA)) ** n) / (unique ? 8 : 1);
}
