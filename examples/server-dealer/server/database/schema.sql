-- Amounts are whole minor units.

-- The wallet and the table share a row, so one lock puts a player's requests in single file.
create table players (
  id uuid primary key default gen_random_uuid(),
  balance_minor bigint not null default 0 check (balance_minor >= 0),
  -- Wins less stakes, since the account was opened.
  net_minor bigint not null default 0,
  -- The dealer's last answer, less the two figures above. It holds no card that is still to come.
  game_table jsonb not null,
  created_at timestamptz not null default now()
);

-- Only a hash is kept, so a copy of this table lets nobody in.
create table tokens (
  hash text primary key,
  player_id uuid not null references players,
  scope text not null check (scope in ('lobby', 'game')),
  expires_at timestamptz not null
);
create index on tokens (player_id);

-- Every movement of money. A wallet always equals its deposits - stakes + wins.
create table ledger (
  id bigint generated always as identity primary key,
  player_id uuid not null references players,
  kind text not null check (kind in ('deposit', 'stake', 'win')),
  amount_minor bigint not null check (amount_minor > 0),
  -- A deposit's id, a stake's round/stage/hand, or a win's round.
  reference text not null,
  created_at timestamptz not null default now(),
  -- Whatever the code does, nothing is taken or paid twice.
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
