-- A cash out pays the player before the river. Its reference is "round/stage". A balance now equals
-- deposits - stakes + cash outs + wins. A side bet is a stake with the reference "round/stage/category".
alter table ledger
  drop constraint ledger_kind_check,
  add constraint ledger_kind_check check (kind in ('deposit', 'stake', 'cash-out', 'win'));

-- A table with side odds and a proof is over 2 kB. PostgreSQL would compress it at every stage.
alter table players set (toast_tuple_target = 8160);

-- The secret that the dealer uses when DEALER_SECRET is not set. There is only one row.
create table default_secret (
  is_only_row boolean primary key default true check (is_only_row),
  secret text not null
);
