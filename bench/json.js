// A key in the middle of 10,000 lines of JSON: an edit and its diagnostics, against Lezer's reparse alone.
import { readFileSync } from 'node:fs';
import { loadLanguage } from 'clausewise/author';
import { importPeer } from './support/peers.js';
import { interleaved, millisecondsOf, percentile, rounded } from './support/timing.js';

const { lezerJson } = await importPeer('lezer-json');
const json = loadLanguage({ grammar: readFileSync('test/cases/grammars/json.ohm', 'utf8') });

const orderOf = (id) => ({ id, item: `item ${id}`, price: id / 4, paid: id % 3 > 0, tags: ['new', `t${id % 7}`] });
const text = JSON.stringify(
  Array.from({ length: 1000 }, (_, id) => orderOf(id)),
  null,
  2,
);

/** Keys that type `typed` just after `landmark` in each of 20 orders. */
function keysOf(landmark, typed) {
  return Array.from({ length: 20 }, (_, count) => {
    const start = text.indexOf(landmark, text.indexOf(`"id": ${690 - 20 * count},`)) + landmark.length;
    return Array.from(typed, (insert, index) => ({ from: start + index, to: start + index, insert }));
  }).flat();
}

function ours(keys) {
  const doc = json.open(text);
  doc.diagnostics();
  return keys.map((key) =>
    millisecondsOf(() => {
      doc.edit(key);
      doc.diagnostics();
    }),
  );
}

function lezer(keys) {
  const parser = lezerJson(text);
  let edited = text;
  return keys.map((key) => {
    edited = [edited.slice(0, key.from), key.insert, edited.slice(key.to)].join('');
    return millisecondsOf(() => parser.reparse(edited, key));
  });
}

const works = {
  'inside a string': keysOf('"item ', 'with a long handle '),
  'a new member, broken until its last key': keysOf(',', '\n    "note": "by post",'),
};
const rows = {};
for (const [work, keys] of Object.entries(works)) {
  const times = interleaved({ ours: () => ours(keys), lezer: () => lezer(keys) }, { rounds: 5, warmUp: 2 });
  for (const share of [0.5, 0.95, 0.99]) {
    const [own, other] = [percentile(times.ours, share), percentile(times.lezer, share)];
    rows[`${work}, p${share * 100}`] = {
      'ours, ms': rounded(own),
      'Lezer, ms': rounded(other),
      'times as fast': rounded(other / own),
    };
  }
}
console.table(rows);
