import { spawnSync } from 'node:child_process';

/** The living processes, from `ps`, since not every system has /proc. */
function processes() {
  const { stdout } = spawnSync('ps', ['-A', '-o', 'pid=,ppid=,stat='], { encoding: 'utf8' });
  const rows = stdout
    .trim()
    .split('\n')
    .map((line) => line.trim().split(/\s+/));
  return rows
    .filter(([, , state]) => !state.startsWith('Z'))
    .map(([pid, parent]) => ({ pid: Number(pid), parent: Number(parent) }));
}

export const childrenOf = (pid) => processes().flatMap((own) => (own.parent === pid ? own.pid : []));
export const isAlive = (pid) => processes().some((own) => own.pid === pid);

export const RUNAWAY = 'with recursive c(n) as (select 1 union all select n + 1 from c) select count(*) from c';
