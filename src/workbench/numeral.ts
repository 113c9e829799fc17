/** A count as it is written for people, such as `1,000`. */
export const numeral = (count: number) => count.toLocaleString('en-US');
