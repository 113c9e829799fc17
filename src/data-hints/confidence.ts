import type { Strings } from '../index.js';
import { inWords, say } from './text.js';

const POINTS = {
  understood: 50,
  exact_reference: 30,
  single_reading: 25,
  type_keyword: 20,
  domain_keyword: 15,
  structured_syntax: 10,
};
const CAPS = { several_readings: 69, words_left_over: 69, most: 100 };

export type Evidence = Partial<Record<keyof typeof POINTS | Exclude<keyof typeof CAPS, 'most'>, boolean | undefined>>;

export interface Confidence {
  score: number;
  /** HIGH applies at once, MEDIUM with a confirmation in passing, LOW asks, and AMBIGUOUS needs other words. */
  band: 'HIGH' | 'MEDIUM' | 'LOW' | 'AMBIGUOUS';
  /** Their points add up to the score. A cap is listed with negative points. */
  factors: { name: string; points: number; description: string }[];
}

export function confidenceOf(evidence: Evidence, strings: Strings | undefined): Confidence {
  const factors: Confidence['factors'] = [];
  let score = 0;
  const count = (name: keyof typeof POINTS | keyof typeof CAPS, points: number) => {
    factors.push({ name, points, description: inWords(say(`detail.factor.${name}`), strings) });
    score += points;
  };
  if (evidence.understood) {
    for (const name of keysOf(POINTS)) if (evidence[name]) count(name, POINTS[name]);
    for (const name of keysOf(CAPS))
      if (name === 'most' ? score > CAPS.most : evidence[name]) count(name, Math.min(CAPS[name] - score, 0));
  }
  return { score, band: bandOf(score), factors };
}

/** A hint that has an error is not to be relied on, however well its words were understood. */
export function withError({ score, factors }: Confidence, isAnyApplied: boolean, strings?: Strings): Confidence {
  const left = Math.min(score, isAnyApplied ? CAPS.words_left_over : 0);
  const factor = { name: 'refused', points: left - score, description: inWords(say('detail.factor.refused'), strings) };
  return { score: left, band: bandOf(left), factors: score > 0 ? [...factors, factor] : factors };
}

function bandOf(score: number): Confidence['band'] {
  return score >= 90 ? 'HIGH' : score >= 70 ? 'MEDIUM' : score >= 50 ? 'LOW' : 'AMBIGUOUS';
}

function keysOf<Key extends string>(table: Record<Key, number>): Key[] {
  return Object.keys(table) as Key[];
}
