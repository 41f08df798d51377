-- Every stage calls these two functions. PostgreSQL plans a function's statements only once for each
-- connection. A prepared statement would do the same, but it does not work behind every pooler.

-- Returns the player whose token has this hash and scope, unless the token has expired.
create function player_with_token(token_hash text, token_scope text) returns uuid
language plpgsql stable as $$
begin
  return (
    select player_id from tokens where hash = token_hash and scope = token_scope and expires_at > now()
  );
end $$;

-- Saves a stage: the table, the wallet, the ledger and, at the river, the finished round. One call is
-- one transaction. It returns the new wallet. If the player's row has changed since it had the given
-- version, it saves nothing and returns no row.
create function save_stage(
  player uuid, row_version text, new_table jsonb, change_minor bigint, entries jsonb, finished jsonb
) returns table (balance_minor bigint, net_minor bigint)
language plpgsql as $$
begin
  return query
    update players set
      game_table = new_table,
      balance_minor = players.balance_minor + change_minor,
      net_minor = players.net_minor + change_minor
    where id = player and xmin::text = row_version
    returning players.balance_minor, players.net_minor;
  if not found then return; end if;

  insert into ledger (player_id, kind, amount_minor, reference)
  select player, kind, "amountMinor", reference
  from jsonb_to_recordset(entries) as (kind text, "amountMinor" bigint, reference text);

  if finished is not null then
    insert into rounds (id, player_id, final_table)
    values ((finished->>'roundId')::uuid, player, finished);
  end if;
end $$;
