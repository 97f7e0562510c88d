export const CHAT = `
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
    trashed_at timestamptz(3),
    unindexed boolean not null default false
  );
  create index conversations_unindexed on conversations (owner_id) where unindexed = true;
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
    fallback boolean not null default false,
    prompt_hash text not null,
    usage json not null,
    reached_round_limit boolean not null default false,
    last_rounds json,
    error json,
    created_at timestamptz(3) not null,
    finished_at timestamptz(3)
  );
  create index runs_conversation_id_index on runs (conversation_id);
  create index runs_descendants on runs (root_run_id) where root_run_id is not null;
  create index runs_going_below on runs (parent_run_id)
    where finished_at is null and parent_run_id is not null;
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
    rounds json,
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
  create index tool_requests_pending on tool_requests (user_id, created_at) where status = 'PENDING';

  create table prompts (
    hash text primary key,
    content json not null
  );

  create table prompt_uses (
    conversation_id uuid constraint prompt_uses_conversation_id_foreign
      references conversations on delete cascade,
    prompt_hash text constraint prompt_uses_prompt_hash_foreign references prompts on delete cascade,
    primary key (conversation_id, prompt_hash)
  );
  create index prompt_uses_prompt_hash_index on prompt_uses (prompt_hash);

  create table attachments (
    id uuid primary key,
    owner_id uuid not null constraint attachments_owner_id_foreign references users on delete cascade,
    hash text not null,
    media_type text not null,
    size int not null,
    bytes bytea not null,
    held_until timestamptz(3),
    constraint attachments_owner_id_hash_unique unique (owner_id, hash)
  );
  create index attachments_held on attachments (held_until) where held_until is not null;

  create table attachment_uses (
    conversation_id uuid constraint attachment_uses_conversation_id_foreign
      references conversations on delete cascade,
    attachment_id uuid constraint attachment_uses_attachment_id_foreign
      references attachments on delete cascade,
    primary key (conversation_id, attachment_id)
  );
  create index attachment_uses_attachment_id_index on attachment_uses (attachment_id);

  create table turn_words (
    run_id uuid primary key constraint turn_words_run_id_foreign references runs on delete cascade,
    conversation_id uuid not null,
    words tsvector not null
  );
  create index turn_words_search on turn_words using gin (words);`;
