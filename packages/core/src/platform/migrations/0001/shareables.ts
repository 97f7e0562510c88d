export const SHAREABLES = `
  create table shareables (
    id uuid primary key,
    kind text not null,
    owner_id uuid constraint shareables_owner_id_foreign references users on delete restrict,
    name text not null,
    name_key text not null,
    description text not null,
    search_text text
      generated always as (name_key || ' ' || lower(normalize(
        description || ' ' || coalesce(display_name, '') || ' ' || coalesce(category, ''), NFKC
      ))) stored,
    visibility text not null,
    enabled boolean not null,
    revision int not null,
    updated_at timestamptz(3) not null,
    trashed_at timestamptz(3),
    display_name text,
    category text,
    prompt_template text,
    format text,
    required_tools jsonb,
    enforcement text,
    config_schema json,
    default_config json,
    resources json,
    files json,
    model_invocable boolean,
    user_invocable boolean,
    front_matter json,
    trigger_cases json,
    origin json,
    parameters jsonb,
    resource_count int,
    lazy_resource_count int,
    context jsonb
  );
  create index shareables_kind_index on shareables (kind);
  create index shareables_kind_name_key_id_index on shareables (kind, name_key, id)
    include (owner_id, visibility, trashed_at);
  create unique index shareables_name on shareables (owner_id, kind, name_key)
    where trashed_at is null;

  create table revisions (
    shareable_id uuid constraint revisions_shareable_id_foreign
      references shareables on delete cascade,
    number int,
    content json not null,
    author_id uuid,
    created_at timestamptz(3) not null,
    primary key (shareable_id, number)
  );

  create table grants (
    shareable_id uuid constraint grants_shareable_id_foreign
      references shareables on delete cascade,
    principal_id uuid,
    level text not null,
    fields jsonb,
    by_publisher boolean not null,
    primary key (shareable_id, principal_id)
  );
  create index grants_principal_id_index on grants (principal_id);

  create table shareable_files (
    shareable_id uuid constraint shareable_files_shareable_id_foreign
      references shareables on delete cascade,
    hash text,
    bytes bytea not null,
    primary key (shareable_id, hash)
  );

  create table skill_installs (
    user_id uuid constraint skill_installs_user_id_foreign
      references users on update cascade on delete cascade,
    skill_id uuid constraint skill_installs_skill_id_foreign
      references shareables on update cascade on delete cascade,
    primary key (user_id, skill_id)
  );
  create index skill_installs_skill_id_index on skill_installs (skill_id);

  create table tool_choices (
    id uuid primary key,
    user_id uuid not null constraint tool_choices_user_id_foreign references users on delete cascade,
    agent_id uuid not null constraint tool_choices_agent_id_foreign
      references shareables on delete cascade,
    via text not null,
    tool_id text not null,
    tool_name text not null,
    rule text not null,
    constraint tool_choices_key unique (user_id, agent_id, via, tool_id)
  );`;
