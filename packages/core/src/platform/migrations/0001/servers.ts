export const SERVERS = `
  alter table shareables
    add transport text,
    add settings json,
    add reaches_private boolean;

  create table server_secrets (
    server_id uuid constraint server_secrets_server_id_foreign
      references shareables on delete cascade,
    holder_id uuid,
    purpose text,
    sealed text not null,
    busy_until timestamptz(3),
    primary key (server_id, holder_id, purpose)
  );

  create table server_tool_lists (
    server_id uuid constraint server_tool_lists_server_id_foreign
      references shareables on delete cascade,
    holder_id uuid,
    tools json not null,
    digest text,
    tool_count int not null,
    left_out json not null,
    is_public boolean not null,
    status text not null,
    problem text,
    protocol text,
    challenge json,
    checked_at timestamptz(3) not null,
    stale_at timestamptz(3) not null,
    primary key (server_id, holder_id)
  );

  create table server_apis (
    server_id uuid primary key constraint server_apis_server_id_foreign
      references shareables on update cascade on delete cascade,
    description json not null
  );`;
