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
const DOUBTS = ['several_readings', 'words_left_over'] as const;
const MOST_IN_DOUBT = 69;

export type Evidence = Partial<Record<keyof typeof POINTS | (typeof DOUBTS)[number], boolean | undefined>>;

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
  const count = (name: keyof Evidence | 'most', points: number) => {
    factors.push({ name, points, description: inWords(say(`detail.factor.${name}`), strings) });
    score += points;
  };
  if (evidence.understood) {
    for (const name of Object.keys(POINTS) as (keyof typeof POINTS)[]) if (evidence[name]) count(name, POINTS[name]);
    for (const name of DOUBTS) if (evidence[name]) count(name, Math.min(MOST_IN_DOUBT - score, 0));
    if (score > 100) count('most', 100 - score);
  }
  return { score, band: bandOf(score), factors };
}

/** A hint that has an error is not to be relied on, however well its words were understood. */
export function withError({ score, factors }: Confidence, isAnyApplied: boolean, strings?: Strings): Confidence {
  const left = Math.min(score, isAnyApplied ? MOST_IN_DOUBT : 0);
  const factor = { name: 'refused', points: left - score, description: inWords(say('detail.factor.refused'), strings) };
  return { score: left, band: bandOf(left), factors: score > 0 ? [...factors, factor] : factors };
}

function bandOf(score: number): Confidence['band'] {
  return score >= 90 ? 'HIGH' : score >= 70 ? 'MEDIUM' : score >= 50 ? 'LOW' : 'AMBIGUOUS';
}
