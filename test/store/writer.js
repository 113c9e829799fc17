// Writes to the store in CLAUSEWISE_HOME, and prints the number of each write once it has been acknowledged.
import { writeSync } from 'node:fs';
import { interpret, sampleFromCsv } from 'clausewise/data-hints';
import { openStore } from 'clausewise/store';

const [source, count] = process.argv.slice(2);
const context = { wizard: 'parser', sample: sampleFromCsv('id,amt\n1,2.5\n') };
const result = interpret('column("amt") -> amount', context);
const store = openStore();

process.send('ready');
await new Promise((resolve) => process.once('message', resolve));
for (let number = 0; number < Number(count); number++) {
  store.sourceHints.add({ source, hint: `n = ${number}` });
  store.approve(result, context);
  writeSync(1, `${number}\n`);
}
store.close();
process.disconnect();
