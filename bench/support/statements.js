import { schemaFromDdl } from 'clausewise/sql';

export const schema = schemaFromDdl(`
  create table author (id integer primary key, name text not null, city text, born date);
  create table book (id integer primary key, author_id integer references author(id), title text, price real, year integer);
  create table member (id integer primary key, name text, email text unique);
  create table loan (id integer primary key, book_id integer references book(id), member_id integer references member(id),
    lent date, returned date);`);

export const STATEMENTS = [
  'select title, price from book where price < 10 order by title',
  "insert into author (name, city, born) values ('Mary Shelley', 'London', '1797-08-30')",
  'update book set price = round(price * 0.9, 2) where year < 1900 and price is not null',
  'create table review (id integer primary key, book_id integer not null references book(id) on delete cascade, stars integer check (stars between 1 and 5))',
  'select a.name, count(*) as books from author a left join book b on b.author_id = a.id group by a.id having count(*) > 1 order by books desc limit 5',
  "select name from member m where not exists (select 1 from loan l where l.member_id = m.id and l.lent > date('now', '-1 year'))",
  'with busy as (select book_id, count(*) as n from loan group by book_id) select b.title, rank() over (order by n desc) from busy join book b on b.id = busy.book_id',
];

/** A script of about `length` characters, in which no two statements are the same. */
export function scriptOf(length) {
  let script = '';
  for (let index = 0; script.length < length; index++) {
    script += `${STATEMENTS[index % STATEMENTS.length].replace('review', `review${index}`)} /* ${index} */;\n`;
  }
  return script;
}
