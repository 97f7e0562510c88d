export const GENERAL_PURPOSE_AGENT = `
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
