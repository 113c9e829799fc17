// What a page downloads for `clausewise/sql`, bundled, minified and gzipped.
import { gzipSync } from 'node:zlib';
import { rolldown } from 'rolldown';

async function kilobytesOf(names) {
  const source = `export { ${names} } from './dist/sql/index.js'`;
  const entry = {
    name: 'entry',
    resolveId: (id) => (id === 'entry' ? id : null),
    load: (id) => (id === 'entry' ? source : null),
  };
  const bundle = await rolldown({ input: 'entry', platform: 'browser', plugins: [entry] });
  const { output } = await bundle.generate({ minify: true });
  return Math.round(gzipSync(output[0].code, { level: 9 }).length / 1000);
}

for (const names of ['sql, schemaFromDdl', 'sql, schemaFromDdl, toSql'])
  console.log(`${names}: ${await kilobytesOf(names)} KB`);
