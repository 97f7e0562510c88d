export const MODELS = `
  create table providers (
    id uuid primary key,
    name text not null,
    name_key text not null constraint providers_name unique,
    base_url text,
    sealed_api_key text,
    models jsonb not null,
    settings jsonb not null
  );
  insert into providers (id, name, name_key, models, settings)
  values ('00000000-0000-7000-8000-0000000000c1', 'Rehearsal', 'rehearsal', '["rehearsal"]', '[]');

  create table ai_settings (
    id boolean primary key,
    enabled boolean not null,
    skill_expansion boolean not null,
    default_model text not null,
    fallback_model text,
    embedding_model text
  );
  insert into ai_settings
  values (true, true, true, '00000000-0000-7000-8000-0000000000c1/rehearsal');`;
