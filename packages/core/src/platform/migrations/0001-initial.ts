import { Migration } from "@mikro-orm/migrations";

const PLATFORM = `
  create table counters (
    id boolean primary key,
    access bigint not null,
    config bigint not null
  );
  insert into counters values (true, 0, 0);

  create table audit_entries (
    id uuid primary key,
    created_at timestamptz(3) not null,
    actor_id uuid,
    actor_name text,
    door text not null,
    operation text not null,
    subject_id uuid,
    subject_name text,
    search_text text
      generated always as (lower(coalesce(actor_name, '') || ' ' || coalesce(subject_name, ''))) stored,
    confidential boolean not null,
    fields jsonb not null,
    detail text,
    refusal text
  );
  create index audit_entries_created_at_id_index on audit_entries (created_at, id);
  create index audit_entries_actor_id_created_at_index on audit_entries (actor_id, created_at);
  create index audit_entries_subject_id_created_at_index on audit_entries (subject_id, created_at);
  create function audit_entries_audit_entries_append_only_fn() returns trigger language plpgsql
    as $$ begin raise exception 'The audit log is append-only.'; end; $$;
  create trigger audit_entries_append_only before update or delete on audit_entries
    for each statement execute function audit_entries_audit_entries_append_only_fn();
  -- Apart, since MikroORM cannot see a trigger on truncate, and would take the two for changed.
  create trigger audit_entries_no_truncate before truncate on audit_entries
    for each statement execute function audit_entries_audit_entries_append_only_fn();`;

const ACCESS = `
  create table users (
    id uuid primary key,
    email text not null constraint users_email unique,
    name text not null,
    handle text not null constraint users_handle unique,
    password_hash text not null,
    active boolean not null,
    created_at timestamptz(3) not null
  );
  create index users_name_id_index on users (name, id);

  create table roles (
    id uuid primary key,
    name text not null constraint roles_name unique,
    description text,
    permissions jsonb
  );
  insert into roles (id, name) values
    ('00000000-0000-7000-8000-0000000000b1', 'admin'),
    ('00000000-0000-7000-8000-0000000000b2', 'manager'),
    ('00000000-0000-7000-8000-0000000000b3', 'member');

  create table role_holders (
    user_id uuid constraint role_holders_user_id_foreign
      references users on update cascade on delete cascade,
    role_id uuid constraint role_holders_role_id_foreign
      references roles on update cascade on delete cascade,
    primary key (user_id, role_id)
  );
  create index role_holders_role_id_index on role_holders (role_id);

  create table groups (
    id uuid primary key,
    name text not null,
    name_key text not null constraint groups_name unique,
    description text not null
  );

  create table group_members (
    user_id uuid constraint group_members_user_id_foreign
      references users on update cascade on delete cascade,
    group_id uuid constraint group_members_group_id_foreign
      references groups on update cascade on delete cascade,
    primary key (user_id, group_id)
  );
  create index group_members_group_id_index on group_members (group_id);

  create table credentials (
    id uuid primary key,
    kind text not null,
    hash text not null constraint credentials_hash unique,
    user_id uuid constraint credentials_user_id_foreign references users on delete cascade,
    issuer_id uuid,
    name text,
    hint text,
    email text,
    role_ids jsonb,
    created_at timestamptz(3) not null,
    expires_at timestamptz(3)
  );
  create index credentials_user_id_index on credentials (user_id);

  create table password_attempts (
    account text,
    address text,
    count int not null,
    expires_at timestamptz(3) not null,
    primary key (account, address)
  );
  create index password_attempts_expires_at_index on password_attempts (expires_at);`;

const MODELS = `
  create table providers (
    id uuid primary key,
    name text not null,
    name_key text not null constraint providers_name unique,
    base_url text,
    sealed_api_key text,
    models jsonb not null
  );
  insert into providers (id, name, name_key, models)
  values ('00000000-0000-7000-8000-0000000000c1', 'Rehearsal', 'rehearsal', '["rehearsal"]');

  create table ai_settings (
    id boolean primary key,
    enabled boolean not null,
    skill_expansion boolean not null,
    default_model text not null
  );
  insert into ai_settings
  values (true, true, true, '00000000-0000-7000-8000-0000000000c1/rehearsal');`;

const SHAREABLES = `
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

const GENERAL_PURPOSE_AGENT = `
  insert into shareables
    (id, kind, name, name_key, description, visibility, enabled, revision, updated_at, context)
  values (
    '00000000-0000-7000-8000-0000000000a1', 'agent', 'general-purpose', 'general-purpose',
    'Takes on any task, with the skills of whoever runs it.', 'PUBLIC', true, 1, now(),
    '{
      "systemPrompt": "You are a capable assistant. Be accurate and concise.",
      "model": null,
      "mode": "AGENT",
      "activation": "AUTO",
      "maxRounds": null,
      "tools": { "allExcept": [] },
      "skills": { "allExcept": [] },
      "preloadSkills": { "list": [] },
      "knowledge": { "allExcept": [] },
      "mcpServers": { "list": [] },
      "subagents": { "list": [] },
      "askTools": { "list": [] },
      "deniedTools": { "list": [] }
    }'
  );
  insert into revisions (shareable_id, number, content, created_at)
  select id, 1, json_build_object('name', name, 'description', description, 'context', context), now()
  from shareables;`;

const CHAT = `
  create table conversations (
    id uuid primary key,
    owner_id uuid not null constraint conversations_owner_id_foreign
      references users on delete cascade,
    agent_id uuid not null,
    title text not null,
    test boolean not null,
    head_id uuid not null,
    last_run_id uuid not null,
    updated_at timestamptz(3) not null,
    trashed_at timestamptz(3)
  );
  create index conversations_owner_id_updated_at_id_index on conversations (owner_id, updated_at, id);

  create table runs (
    id uuid primary key,
    conversation_id uuid not null constraint runs_conversation_id_foreign
      references conversations on delete cascade,
    parent_run_id uuid,
    parent_call_id text,
    root_run_id uuid,
    user_id uuid not null,
    agent_id uuid not null,
    status text not null,
    server_id int,
    owner_epoch int not null,
    idempotency_key text,
    draft json,
    model text not null,
    rehearsal boolean not null,
    prompt_hash text not null,
    usage json not null,
    error json,
    created_at timestamptz(3) not null,
    finished_at timestamptz(3)
  );
  create index runs_conversation_id_index on runs (conversation_id);
  create index runs_descendants on runs (root_run_id) where root_run_id is not null;
  create unique index runs_going on runs (conversation_id)
    where finished_at is null and parent_run_id is null;
  create unique index runs_idempotency_key on runs (user_id, idempotency_key)
    where idempotency_key is not null;

  create table messages (
    id uuid primary key,
    parent_id uuid,
    run_id uuid not null constraint messages_run_id_foreign references runs on delete cascade,
    position int not null,
    attempt int not null,
    role text not null,
    parts json not null,
    model text,
    created_at timestamptz(3) not null,
    constraint messages_run_id_position_unique unique (run_id, position)
  );

  create table tool_requests (
    id uuid primary key,
    run_id uuid not null constraint tool_requests_run_id_foreign references runs on delete cascade,
    user_id uuid not null,
    conversation_id uuid not null,
    kind text not null,
    status text not null,
    call json not null,
    answer text,
    created_at timestamptz(3) not null,
    expires_at timestamptz(3) not null
  );
  create index tool_requests_run_id_index on tool_requests (run_id);
  create index tool_requests_pending on tool_requests (user_id, created_at) where status = 'PENDING';`;

export default class Initial extends Migration {
  override up(): void {
    for (const sql of [PLATFORM, ACCESS, MODELS, SHAREABLES, GENERAL_PURPOSE_AGENT, CHAT]) {
      this.addSql(sql);
    }
  }
}
