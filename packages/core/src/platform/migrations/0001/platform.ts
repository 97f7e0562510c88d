export const PLATFORM = `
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
