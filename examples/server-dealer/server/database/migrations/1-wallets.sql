-- All amounts are whole minor units, such as pence.

-- The wallet and the table share a row, so one update changes both together.
create table players (
  id uuid primary key default gen_random_uuid(),
  balance_minor bigint not null default 0 check (balance_minor >= 0),
  -- The player's wins minus their stakes since the account was opened.
  net_minor bigint not null default 0,
  -- The dealer's last table, without the two amounts above. It never contains a future card.
  game_table jsonb not null,
  created_at timestamptz not null default now()
);

-- Only a hash of each token is stored, so a leaked copy of this table cannot be used to sign in.
create table tokens (
  hash text primary key,
  player_id uuid not null references players,
  scope text not null check (scope in ('lobby', 'game')),
  expires_at timestamptz not null
);
create index on tokens (player_id);

-- This records every movement of money. A balance always equals deposits - stakes + wins.
create table ledger (
  id bigint generated always as identity primary key,
  player_id uuid not null references players,
  kind text not null check (kind in ('deposit', 'stake', 'win')),
  amount_minor bigint not null check (amount_minor > 0),
  -- This is the id of a deposit, "round/stage/hand" for a stake, or the round's id for a win.
  reference text not null,
  created_at timestamptz not null default now(),
  -- This prevents a stake or a win from being recorded twice, even if the code has a bug.
  unique (player_id, kind, reference)
);

create table rounds (
  id uuid primary key,
  player_id uuid not null references players,
  -- The table at the river, which <hedge-replay> can play.
  final_table jsonb not null,
  finished_at timestamptz not null default clock_timestamp()
);
create index on rounds (player_id, finished_at desc);
