export type Mode = 'simple' | 'advanced';

const ADVANCED = `-- Click in any clause to learn what it does.
select a.name, count(b.id) as books, min(b.year) as debut
from author a
left join book b on b.author_id = a.id
group by a.id
order by books desc, a.name;

create table review (
  book_id integer references book (id) on delete cascade,
  stars integer check (stars between 1 and 5)
);
`;

const SIMPLE = `-- One statement to a line. Each shows the SQL that it stands for.
show data book where price < 9

add 1:n relationship from publisher.id to book.publisher_id on delete set null

create table genre with pk
add column to genre: name(text) not null unique
create m:n relationship from book to genre
`;

/** What the editor holds on a first visit, with the cursor in a clause that has something to teach. */
export const EXAMPLES: Record<Mode, { script: string; cursor: number }> = {
  advanced: { script: ADVANCED, cursor: ADVANCED.indexOf(' join') },
  simple: { script: SIMPLE, cursor: SIMPLE.indexOf(' price') },
};
